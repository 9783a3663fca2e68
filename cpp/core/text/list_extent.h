#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gamedp {

/// Where a list that has no count stands in a text.
struct ListExtent {
  enum class Fault : std::uint8_t { none, unclosed, nested };

  std::size_t start = 0;
  /// After the list, or else at the character that is at fault.
  std::size_t end = 0;
  Fault fault = Fault::none;
};

/// Finds the lists of one text in order. A list is one bracket or one line. Brackets around lists
/// only group them, so a bracket that holds both numbers of a list and other lists is a fault.
class ListFinder {
 public:
  /// Nothing before `offset` is looked at.
  ListFinder(std::string_view text, std::size_t offset) : text_(text), passed_(offset) {}

  /// The list at `start`, or the first one inside the brackets that open there.
  ListExtent listAt(std::size_t start);

 private:
  [[nodiscard]] std::size_t innermostFrom(std::size_t start) const;

  std::string_view text_;
  std::size_t passed_;
  /// How many brackets are open at `passed_`.
  std::size_t depth_ = 0;
};

}  // namespace gamedp
