#include "ai/searchers.hpp"
#include "explain/search/trace_words.hpp"
#include "ui/dialogs/dialogs.hpp"
#include "ui/lab/panels.hpp"
#include "ui/widgets/items.hpp"
#include "ui/widgets/text_input.hpp"

namespace stonelens::ui {
namespace {

std::string nodes_in_words(const ai::SearchResult& result) {
  const std::string digits = explain::with_commas(result.nodes);
  return result.end == ai::SearchEnd::Complete ? digits : tr("over {number}", "number"_a = digits);
}

/// The name and meaning of each of `app::kSearchVariants`.
constexpr std::array<std::pair<Message, Message>, app::kSearchVariants.size()> kVariants = {{
    {msg("minimax"), msg("Read every node")},
    {msg("alphabeta"), msg("Skip what cannot change the result")},
    {msg("ordered"),
     msg("Alpha-beta with the likeliest moves first. Mostly the cut-offs then come sooner")},
    {msg("table"),
     msg("Alpha-beta that remembers each position, for when another order of moves reaches it")},
    {msg("both"), msg("Alpha-beta with ordered moves and the table")},
}};

std::vector<Choice> depth_choices(const Context& ui) {
  constexpr int kDeepest = 6;
  std::vector<Choice> depths = {
      {ui.open.position().rules.is_tic_tac_toe() ? msg("to the end") : msg("usual: 2")}};
  if (const auto own = ai::search_settings_of(*ui.open.shown_ai()); own && own->depth > 0)
    depths = {{{"its own", tr("its own: {depth}", "depth"_a = own->depth)}}};
  for (int depth = 1; depth <= kDeepest; ++depth)
    depths.push_back({{fmt::format("depth {}", depth), tr("depth {number}", "number"_a = depth)}});
  return depths;
}

void draw_variants(Context& ui, const app::SearchWatch& watch) {
  const auto* counts = watch.counts();
  for (std::size_t i = 0; i < kVariants.size(); ++i) {
    const auto& [name, meaning] = kVariants[i];
    ai::SearchSettings variant = app::kSearchVariants[i];
    // No two ways lead to one node of a typed tree.
    if (variant.uses_table && watch.is_typed()) continue;
    variant.depth = watch.search().depth;
    std::string text = tr(name);
    if (counts != nullptr) text += " " + nodes_in_words((*counts)[i]);
    if (i > 0) same_line_if_room(button_width(ui, text, Font::Small));
    const std::string help =
        fmt::format("{}\n{}", meaning.text(), tr("The number is of the nodes that it visits."));
    if (button(ui, {"Search: " + Label(name).name, text},
               {.on = variant == watch.search() && !watch.is_mcts(),
                .font = Font::Small,
                .tip = help}))
      ui.send({&app::SearchWatch::set_search, variant});
  }
  if (next_button(
          ui, {"Search: mcts", tr("mcts")},
          {.on = watch.is_mcts(),
           .font = Font::Small,
           .tip = tr("Monte Carlo tree search: simulate games, and follow what does well")}))
    ui.send(&app::SearchWatch::set_mcts);
}

void draw_export_button(Context& ui, Message name, const std::string& extension, bool is_ready,
                        const TreeCanvas& canvas) {
  if (!next_button(
          ui, name,
          {.enabled = is_ready,
           .font = Font::Small,
           .tip =
               tr("Export the tree as of this step. Open or fold nodes to choose what it shows")}))
    return;
  ui.view.dialog =
      any_file_dialog(ui, msg("Export the search tree"), msg("Export"), "search-tree" + extension,
                      [extension, unfolded = canvas.unfolded()](const auto& path) {
                        return app::Command(app::export_search_tree, path, extension, unfolded);
                      });
}

/// What is searched, and by which numbers.
void draw_subject(Context& ui, const app::SearchWatch& watch) {
  if (const auto picked = segmented(ui, "Tree", {msg("This position"), msg("A typed tree")},
                                    watch.is_typed() ? 1 : 0, Font::Small)) {
    ui.send(*picked == 0 ? app::Command(&app::SearchWatch::leave_typed_tree)
                         : app::Command(&app::SearchWatch::type_tree, watch.typed().text));
  }
  if (watch.is_typed()) return;
  if (!watch.is_mcts()) {
    const std::vector<Choice> depths = depth_choices(ui);
    const float width = dropdown_width(ui, depths);
    same_line_if_room(width);
    if (const auto picked = dropdown(ui, "Depth", depths, watch.search().depth, width)) {
      ai::SearchSettings deeper = watch.search();
      deeper.depth = static_cast<int>(*picked);
      ui.send({&app::SearchWatch::set_search, deeper});
    }
  }
  const ai::Player& shown = *ui.open.shown_ai();
  const bool is_own = shown.decide.recipe() != nullptr &&
                      (watch.is_mcts() ? ai::mcts_settings_of(shown).has_value()
                                       : ai::search_settings_of(shown).has_value());
  std::string text = watch.is_mcts() ? tr("Change c or the rollout") : tr("Change the weights");
  if (is_own) text = tr("Change {ai}", "ai"_a = shown.name);
  if (next_button(
          ui, {"Change the search", text},
          {.font = Font::Small, .tip = tr("The search follows the custom AI that is shown")}))
    ui.send(app::tune_watched_search);
}

}  // namespace

void draw_search_choice(Context& ui, const app::SearchWatch& watch, const TreeCanvas& canvas) {
  draw_variants(ui, watch);
  draw_subject(ui, watch);
  draw_export_button(ui, msg("Export SVG"), ".svg", watch.event_count() > 0, canvas);
  draw_export_button(ui, msg("Graphviz"), ".dot", watch.event_count() > 0, canvas);
  if (!watch.is_typed()) return;
  if (std::string text = watch.typed().text; text_field(ui, "Typed tree", text))
    ui.send({&app::SearchWatch::type_tree, text});
  tip(ui, tr("Nested lists of whole numbers. The outermost is a max node"));
}

}  // namespace stonelens::ui
