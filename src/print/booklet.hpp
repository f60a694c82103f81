#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "print/figure.hpp"

/// What goes into a handout, apart from how it is set on paper.
namespace stonelens::print {

struct HandoutOptions {
  std::string title;  ///< For a file that has no name of its own, or several games.
  bool answers = true;
  std::size_t most_positions = 200;
  /// For all the searches behind answers and scores together.
  std::chrono::milliseconds time{60'000};
};

struct Answer {
  Figure figure;
  std::string text;
};

struct Entry {
  int number = 0;  ///< A page's, which its answer shares; 0 for a position of a plain study.
  std::string title;
  std::string text;
  Figure figure;
  std::string question;
  std::optional<Answer> answer;
  std::vector<std::string> options;  ///< To choose from.
};

/// A plain study, or a run of games that are made of pages.
struct Chapter {
  std::string title;
  std::string facts;  ///< Who played, where and when.
  std::string text;
  std::vector<Entry> entries;
};

struct Booklet {
  std::string title;
  std::vector<Chapter> chapters;
  std::vector<std::string> left_out;  ///< Each goes on from "This handout leaves out".
  std::vector<std::string> warnings;  ///< Whole sentences, for the author.
};

/// The earlier name of `coach::make_booklet`, for other programs.
Result<Booklet> make_booklet(std::span<const Study* const> games, const HandoutOptions& options,
                             const std::stop_token& stop);

}  // namespace stonelens::print
