#include "app/files/exports.hpp"

#include <array>

#include "app/session.hpp"
#include "base/text.hpp"
#include "coach/handout.hpp"
#include "coach/proof_study.hpp"
#include "formats/formats.hpp"
#include "print/csv.hpp"
#include "print/png.hpp"
#include "print/svg.hpp"

namespace stonelens::app {
namespace {

print::Figure figure_of(const Session& session) {
  print::Figure figure = print::figure_at(session.open.study(), session.open.cursor());
  const Overlays overlays = session.overlays();
  const bool hides_answer = session.learn.quiz.is_open();
  if (const Thought* thought = session.explain.thought(); thought != nullptr && overlays.scores) {
    print::show_decision(figure, thought->decision);
    if (const auto step = session.explain.stepper.step()) {
      figure.highlight = thought->steps[*step].highlight;
      if (!session.explain.known().move) figure.decision->move.reset();
    }
  }
  if (figure.decision && hides_answer) {
    figure.decision->move.reset();
    figure.highlight = {};
  }
  if (const Proofs& proofs = session.analyze.proofs; proofs.proof() != nullptr && !hides_answer)
    figure.highlight = explain::light_line(proofs.walked_line());
  figure.overlays = overlays;
  figure.heat = session.services.settings.heat;
  figure.view = session.open.view();
  return figure;
}

Exporter ready(Result<Exported> exported) {
  return [held = std::move(exported)](const std::stop_token&) { return held; };
}

Exporter page_exporter(const Session& session) {
  return [games = session.open.document().snapshot(),
          name = session.files.suggested_save_path().filename().string(),
          make_page = session.services.environment.make_page](const std::stop_token&) {
    return formats::save_format().write(games_of(games)).map([&](const formats::Writing& writing) {
      return Exported{make_page(name, writing.bytes)};
    });
  };
}

Exporter proof_exporter(const solver::Proof* proof) {
  if (proof == nullptr)
    return ready(fail(tr("there is no proof, as Analyze has found no win here")));
  return [held = *proof](const std::stop_token&) {
    const Study study = coach::study_of_proof(held);
    const Study* game = &study;
    return formats::save_format().write({&game, 1}).map([](formats::Writing writing) {
      return Exported{std::move(writing.bytes)};
    });
  };
}

Exporter exporter_for(const Session& session, Printout printout) {
  const ai::Player& player = *session.open.shown_ai();
  switch (printout) {
    case Printout::Png:
      return [figure = figure_of(session)](const std::stop_token&) {
        return print::to_png(figure).map([](std::string png) { return Exported{std::move(png)}; });
      };
    case Printout::Svg: return ready(Exported{print::to_svg(figure_of(session))});
    case Printout::Csv:
      if (const Thought* thought = session.explain.thought())
        return ready(Exported{print::scores_csv(thought->subject(), player.name)});
      return ready(
          fail(tr("there are no scores, as the game is over or the AI is still thinking")));
    case Printout::Handout:
      return [games = session.open.document().snapshot()](const std::stop_token& stop) {
        return coach::make_handout(games_of(games), {}, stop).map([](print::Handout handout) {
          const Severity severity = handout.left_out.empty() ? Severity::Info : Severity::Warning;
          return Exported{std::move(handout.html), std::move(handout.left_out), severity};
        });
      };
    case Printout::Page: return page_exporter(session);
    case Printout::Proof: return proof_exporter(session.analyze.proofs.proof());
    case Printout::Recipe: break;
  }
  if (const auto recipe = ai::recipe_of(player)) return ready(Exported{ai::to_text(*recipe)});
  return ready(fail(tr("this AI has no weights or rungs")));
}

}  // namespace

std::string_view extension_of(Printout printout) {
  constexpr std::array kExtensions = {".png", ".svg", ".csv", ".html", ".html", ".txt", ".sgf"};
  return kExtensions[static_cast<std::size_t>(printout)];
}

void export_printout(Session& session, Printout printout, const std::filesystem::path& path) {
  // The name that is offered is the study's, which is an SGF file too.
  const std::filesystem::path& study = session.open.document().origin().path;
  std::filesystem::path target = path;
  if (printout == Printout::Proof && path.stem() == study.stem())
    target.replace_filename(path.stem().string() + "-proof");
  session.files.export_to(target, extension_of(printout), exporter_for(session, printout));
}

void copy_picture(Session& session) {
  constexpr int kPixels = 990;
  const auto copied = print::rasterize(print::draw(figure_of(session)), kPixels)
                          .and_then(session.services.environment.copy_picture);
  if (copied) {
    session.services.tell(tr("Copied the board as a picture."));
  } else {
    session.services.tell(tr("Not copied: {cause}. File > Export saves the picture.",
                             "cause"_a = copied.error().message),
                          Severity::Warning);
  }
}

void export_game(Session& session, const formats::Format* format, const std::filesystem::path& path,
                 const std::string& encoding) {
  const auto study = session.open.document().shared_study();
  session.files.export_to(
      path, format->extension, [format, study, encoding](const std::stop_token&) {
        const Study* game = study.get();
        return formats::write_in(encoding, *format, {&game, 1}).map([](formats::Writing writing) {
          std::string remark = remarks_on(writing);
          return Exported{std::move(writing.bytes), std::move(remark),
                          writing.dropped.empty() ? Severity::Info : Severity::Warning};
        });
      });
}

std::string remarks_on(const formats::Writing& writing) {
  std::vector<std::string> remarks;
  if (!writing.dropped.empty())
    remarks.push_back(tr("This format leaves out {things}.", "things"_a = listed(writing.dropped)));
  if (!writing.undeclared_encoding.empty()) {
    remarks.push_back(tr("The text is in {encoding}, which the file cannot tell other programs.",
                         "encoding"_a = writing.undeclared_encoding));
  }
  return sentences(remarks);
}

}  // namespace stonelens::app
