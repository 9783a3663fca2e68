#include "core/text/list_extent.h"

#include <algorithm>

#include "core/text/scanner.h"
#include "core/text/unicode.h"

namespace gamedp {

std::size_t ListFinder::innermostFrom(std::size_t start) const {
  for (std::size_t offset = start; offset < text_.size();) {
    const auto [code, size] = characterAt(text_, offset);
    if (opensBracket(code)) {
      start = offset;
    } else if (plain(code) != ' ' && code != '\n') {
      break;
    }
    offset += size;
  }
  return start;
}

ListExtent ListFinder::listAt(std::size_t start) {
  using Fault = ListExtent::Fault;
  start = innermostFrom(start);
  while (passed_ < start) {
    const auto [code, size] = characterAt(text_, passed_);
    if (opensBracket(code)) ++depth_;
    if (closesBracket(code) && depth_ > 0) --depth_;
    passed_ += size;
  }
  const Character first = characterAt(text_, start);
  const bool isBracketed = opensBracket(first.code);
  if (!isBracketed && depth_ > 0) return {start, start, Fault::nested};
  for (passed_ = start + (isBracketed ? first.size : 0); passed_ < text_.size(); ++passed_) {
    const char byte = text_[passed_];
    if ((byte >= ',' && byte <= '9') || byte == ' ') continue;
    if (byte == '\n' && !isBracketed) break;
    const auto [code, size] = characterAt(text_, passed_);
    if (wrapperSize(text_.substr(passed_)) > 0) {
      passed_ = std::min(text_.size() - 1, text_.find(')', passed_));
    } else if (closesBracket(code) && isBracketed) {
      return {start, passed_ += size};
    } else if (opensBracket(code)) {
      return {start, passed_, Fault::nested};
    }
  }
  return isBracketed ? ListExtent{start, start, Fault::unclosed} : ListExtent{start, passed_};
}

}  // namespace gamedp
