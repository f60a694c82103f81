<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Go has the same extension, so the content decides. As its subclass this would take both. -->
  <mime-type type="application/x-gomoku-sgf">
    <comment>Gomoku or renju study</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stonelens"/>
    <magic priority="60">
      <match type="string" value="(;" offset="0:8">
        <match type="string" value="GM[4]" offset="2:256"/>
      </match>
    </magic>
    <glob pattern="*.sgf"/>
  </mime-type>
  <mime-type type="application/x-piskvork-game">
    <comment>Piskvork game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="stonelens"/>
    <glob pattern="*.psq"/>
  </mime-type>
  <mime-type type="application/x-renjunet-database">
    <comment>RenjuNet database</comment>
    <sub-class-of type="application/xml"/>
    <icon name="stonelens"/>
    <glob pattern="*.rif"/>
  </mime-type>
  <!-- By content alone, since most .lib files are something else. -->
  <mime-type type="application/x-renlib-library">
    <comment>RenLib library</comment>
    <icon name="stonelens"/>
    <magic>
      <match type="string" value="\xffRenLib\xff" offset="0"/>
    </magic>
  </mime-type>
</mime-info>
