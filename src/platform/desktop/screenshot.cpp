#include "platform/desktop/screenshot.hpp"

#include "base/translation.hpp"
#include "platform/desktop/gl.hpp"
#include "platform/renderer.hpp"
#include "print/raster/png_file.hpp"

namespace stonelens::platform {

Result<std::string> draw_to_png(Size size) {
  GLuint target = 0;
  GLuint pixels = 0;
  glGenFramebuffers(1, &target);
  glGenRenderbuffers(1, &pixels);
  glBindRenderbuffer(GL_RENDERBUFFER, pixels);
  glRenderbufferStorage(GL_RENDERBUFFER, GL_RGB8, size.width, size.height);
  glBindFramebuffer(GL_FRAMEBUFFER, target);
  glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);

  Result<std::string> png = fail(tr("OpenGL cannot draw a picture of {width}x{height}",
                                    "width"_a = size.width, "height"_a = size.height));
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) {
    Renderer::draw();
    print::Canvas canvas(size, 1);
    // OpenGL counts rows from the bottom.
    for (int y = 0; y < size.height; ++y)
      glReadPixels(0, size.height - 1 - y, size.width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                   canvas.row(y).data());
    png = print::encode_png(canvas);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glDeleteRenderbuffers(1, &pixels);
  glDeleteFramebuffers(1, &target);
  return png;
}

}  // namespace stonelens::platform
