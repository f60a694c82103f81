#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "formats/named.hpp"
#include "study/content.hpp"
#include "study/game_info.hpp"
#include "study/page.hpp"

/// The property names that the reader and the writer share.
namespace stonelens::formats::sgf {

// Our own, in the root.
inline constexpr std::string_view kVersionName = "SLVERSION";
inline constexpr std::string_view kRuleName = "SLRULE";
inline constexpr std::string_view kConnectName = "SLCONNECT";
inline constexpr std::string_view kStarterName = "SLSTARTER";
inline constexpr std::string_view kAiName = "SLAI";
inline constexpr PerSide<std::string_view> kPlayerNames = {"SLBLACK", "SLWHITE"};
inline constexpr std::string_view kSeedName = "SLSEED";
inline constexpr std::string_view kRecipeName = "SLRECIPE";

// Our own, in any node.
inline constexpr std::string_view kBookmarkName = "SLBOOKMARK";
/// This set-up leaves the side to move as it was, so that no guess is called for.
inline constexpr std::string_view kSameTurnName = "SLSAMETURN";

// Our own, in a page. Any one of them makes its node a page.
inline constexpr std::string_view kPageName = "SLPAGE";
inline constexpr std::string_view kPageAiName = "SLPAGEAI";
inline constexpr std::string_view kShowName = "SLSHOW";
inline constexpr std::string_view kLevelName = "SLLEVEL";
inline constexpr std::string_view kTaskName = "SLTASK";
inline constexpr std::string_view kAnswerName = "SLANSWER";
inline constexpr std::string_view kPageIdName = "SLID";
inline constexpr std::string_view kOrderName = "SLORDER";
/// Each value is an option. A right one starts with `kRightOption`, and a wrong one may with the
/// other.
inline constexpr std::string_view kChoiceName = "SLCHOICE";
inline constexpr char kRightOption = '=';
inline constexpr char kWrongOption = '~';

inline constexpr auto kTaskTextNames = std::to_array<Named<std::string Task::*>>({
    {"SLNUMBER", &Task::number},
    {"SLASK", &Task::question},
    {"SLRIGHT", &Task::if_right},
    {"SLWRONG", &Task::if_wrong},
});

/// The values of `SLSHOW`.
inline constexpr auto kOverlayNames = std::to_array<Named<bool Overlays::*>>({
    {"scores", &Overlays::scores},
    {"lines", &Overlays::lines},
    {"fouls", &Overlays::fouls},
    {"threats", &Overlays::threats},
    {"numbers", &Overlays::numbers},
});

/// Other programs have both for the fifth moves that were offered. Only the second is valid SGF.
inline constexpr std::string_view kOffersName = "5A";
inline constexpr std::string_view kOffersNameInLetters = "FA";

inline constexpr PerSide<std::string_view> kSideNames = {"B", "W"};

inline constexpr auto kSetupNames = std::to_array<Named<Cell>>({
    {"AB", Cell::Black},
    {"AW", Cell::White},
    {"AE", Cell::Empty},
});

inline constexpr auto kMarkNames = std::to_array<Named<MarkKind>>({
    {"TR", MarkKind::Triangle},
    {"SQ", MarkKind::Square},
    {"CR", MarkKind::Circle},
    {"MA", MarkKind::Cross},
    {"SL", MarkKind::Selected},
    {"LB", MarkKind::Label},
    {"AR", MarkKind::Arrow},
    {"LN", MarkKind::Line},
});

inline constexpr auto kInfoNames = std::to_array<Named<InfoField>>({
    {"GN", InfoField::Name},
    {"PB", InfoField::BlackPlayer},
    {"BR", InfoField::BlackRank},
    {"PW", InfoField::WhitePlayer},
    {"WR", InfoField::WhiteRank},
    {"EV", InfoField::Event},
    {"RO", InfoField::Round},
    {"DT", InfoField::Date},
    {"PC", InfoField::Venue},
    {"RE", InfoField::Result},
    {"ON", InfoField::Opening},
    {"RU", InfoField::RuleName},
    {"SO", InfoField::Source},
    {"GC", InfoField::Comment},
    {"SLSWAPS", InfoField::Swaps},
});

constexpr std::optional<Side> side_named(std::string_view name) {
  if (name == kSideNames.black) return Side::Black;
  if (name == kSideNames.white) return Side::White;
  return std::nullopt;
}

}  // namespace stonelens::formats::sgf
