#include "core/judge/paste.h"

#include <algorithm>
#include <utility>

#include "core/text/declaration.h"
#include "core/text/scanner.h"
#include "core/text/section.h"
#include "core/text/unicode.h"

namespace gamedp {
namespace {

/// No page has more above its first example, and a plain file is not searched any further.
constexpr std::size_t kLongestStatement = std::size_t{1} << 16;

/// Whether a line holds only values, with their declarations and a comment. A word such as `3x`
/// counts as a value, so that the reader reports it.
bool holdsValues(std::string_view line, const Letters& letters) {
  if (startsWithComment(line) && !letters.has(line.front())) return false;
  for (Scanner scanner(line); const Token token = scanner.next();) {
    if (token.isNumeric() || isDigit(token.text.front())) continue;
    const std::size_t offset = token.text.data() - line.data();
    const std::size_t size = declarationAt(line.substr(offset)).size;
    if (size == 0 && letters.fill(token.text)) continue;
    if (startsWithComment(token.text)) break;
    if (size == 0) return false;
    scanner.skipTo(offset + size);
  }
  return true;
}

/// Whether a line is the frame of a sample: a Markdown fence, or the page's button.
bool isFrame(std::string_view line) {
  return (line.starts_with("```") && line.find(' ') == std::string_view::npos) || line == "Copy" ||
         line == "复制";
}

/// Where the next title starts in a line whose breaks were lost in copying, or else its size.
std::size_t nextTitleIn(std::string_view line) {
  for (std::size_t offset = 1; offset < line.size(); ++offset) {
    const char first = line[offset];
    const bool mayStart = lowerCase(first) != first || static_cast<unsigned char>(first) >= 0x80;
    if (mayStart && line[offset - 1] == ' ' && sectionTitleOf(line.substr(offset))) return offset;
  }
  return line.size();
}

class PasteSplitter {
 public:
  PasteSplitter(std::string_view text, const Letters& letters) : text_(text), letters_(letters) {}

  Paste split() {
    for (std::string_view rest = text_; !rest.empty();) {
      if (paste_.inputs.empty() && text_.size() - rest.size() > kLongestStatement) break;
      readLine(trim(takeLine(rest)));
    }
    return paste_.inputs.empty() ? Paste{} : std::move(paste_);
  }

 private:
  void readLine(std::string_view line) {
    const bool startsParagraph = std::exchange(isAfterBlank_, trim(plain(line)).empty());
    if (isAfterBlank_) return;
    std::optional<SectionTitle> title = sectionTitleOf(line);
    if (!title) return readUntitled(line, startsParagraph);
    for (; title; title = sectionTitleOf(line)) {
      const std::size_t size = title->size + nextTitleIn(line.substr(title->size));
      readTitled(*title, line.substr(0, size));
      line.remove_prefix(size);
    }
  }

  void readTitled(SectionTitle title, std::string_view piece) {
    const std::string_view content = trim(piece.substr(title.size));
    section_ = title.section;
    if (section_ == Section::other || (section_ == Section::output && content.empty())) {
      return addAside(piece);
    }
    growing_ = nullptr;
    if (section_ == Section::output) {
      // An output beside its title ends with the line.
      section_ = Section::other;
    } else if (section_ != Section::explanation && !content.empty()) {
      holdsValues(content, letters_) ? addInput(content, piece) : addAside(piece);
    }
  }

  void readUntitled(std::string_view line, bool startsParagraph) {
    const bool isInInput = section_ == Section::input || section_ == Section::example;
    if (isFrame(line)) {
      if (isInInput) growing_ = nullptr;
    } else if (isInInput && startsWithComment(line) && growing_ == &paste_.inputs) {
      grow(paste_.inputs, line);
    } else if (isInInput && holdsValues(line, letters_)) {
      addInput(line, line);
    } else if (section_ != Section::explanation ||
               (startsParagraph && holdsValues(line, letters_))) {
      addAside(line);
    }
  }

  void addInput(std::string_view values, std::string_view withTitle) {
    if (paste_.inputs.empty()) {
      paste_.asides.clear();
      for (std::string_view above(text_.data(), withTitle.data()); !above.empty();) {
        const std::string_view line = trim(takeLine(above));
        if (!line.empty() && !isFrame(line)) paste_.headings.push_back(line);
      }
    }
    grow(paste_.inputs, values);
  }

  void addAside(std::string_view line) {
    section_ = Section::other;
    grow(paste_.asides, line);
  }

  /// Adds a line to the last of the parts if the line before it went there too.
  void grow(std::vector<std::string_view>& parts, std::string_view line) {
    if (std::exchange(growing_, &parts) == &parts) {
      parts.back() = {parts.back().data(), line.data() + line.size()};
    } else {
      parts.push_back(line);
    }
  }

  std::string_view text_;
  const Letters& letters_;
  Paste paste_;
  Section section_ = Section::other;
  std::vector<std::string_view>* growing_ = nullptr;
  bool isAfterBlank_ = false;
};

}  // namespace

Paste splitPaste(std::string_view text, const Letters& letters) {
  const std::string_view head = text.substr(0, kLongestStatement);
  const auto mayBeLetter = [](unsigned char byte) {
    return byte >= 'A' && byte != '[' && byte != ']';
  };
  if (std::none_of(head.begin(), head.end(), mayBeLetter)) return {};
  return PasteSplitter(text, letters).split();
}

}  // namespace gamedp
