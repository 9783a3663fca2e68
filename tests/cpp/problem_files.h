#pragma once

// The files of `web/problems`, for the tests and the fuzzers.

#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

#include "problems/open.h"
#include "problems/other_judge.h"

namespace gamedp {

struct ProblemFile {
  std::string engine;
  std::string rules;
};

inline std::string textOfFile(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

/// The first line of a field of a file's head, or "".
inline std::string headField(const std::string& text, const std::string& name) {
  const std::string lead = "## " + name + ": ";
  const std::size_t start = text.find(lead);
  if (start == std::string::npos) return "";
  return text.substr(start + lead.size(), text.find('\n', start) - start - lead.size());
}

/// Every file that has a judge, by its format's id.
inline const std::map<std::string, ProblemFile>& problemFiles() {
  static const auto files = [] {
    std::map<std::string, ProblemFile> found;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(GAMEDP_ROOT "/web/problems")) {
      const std::filesystem::path& path = entry.path();
      if (path.extension() != ".game") continue;
      const std::string own = textOfFile(path);
      if (headField(own, "judge").empty()) continue;
      const std::string game = textOfFile(path.parent_path() / "rules.game");
      const bool isMain = path.stem() == "rules";
      found[(isMain ? path.parent_path().filename() : path.stem()).string()] = {
          headField(game, "engine"), isMain ? game : withOtherJudge(game, own)};
    }
    return found;
  }();
  return files;
}

/// Needs an id of `problemFiles`. Its game is made once, and lives for ever.
inline Judge judgeOfFile(const std::string& id) {
  static std::map<std::string, Judge> judges;
  if (!judges.contains(id)) {
    const auto& [engine, rules] = problemFiles().at(id);
    judges.emplace(id, *openJudge(id + '|' + engine + '|' + rules));
  }
  return judges.at(id);
}

}  // namespace gamedp
