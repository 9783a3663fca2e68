// Whole judge files. Each function names its format by a key, and gives nothing if that opens none.

#include "core/judge/judge.h"

#include "core/check/diagnosis.h"
#include "core/check/pack.h"
#include "core/text/judges_file.h"
#include "problems/open.h"
#include "wasm/study_types.h"

namespace gamedp::wasm {

template <>
inline constexpr Names<10> kNames<Finding>{"passed",     "presentation", "wrong",   "empty",
                                           "stopped",    "unreadable",   "endless", "surplus",
                                           "otherInput", "ranTogether"};

namespace {

template <bool joined>
std::optional<Judgement> judgeText(const std::string& format, Bytes input, bool withPreviews) {
  const Result<Judge> judge = openJudge(format);
  if (!judge) return std::nullopt;
  return judgeFile(*judge, std::move(input.data), withPreviews, reportProgress, joined);
}

std::optional<Posed> caseOf(const std::string& format, Bytes input, Int number) {
  const Result<Judge> judge = openJudge(format);
  const auto found = judge ? findCase(*judge, std::move(input.data), number) : std::nullopt;
  return found ? std::optional(pose(judge->game, *found)) : std::nullopt;
}

struct SplitFile {
  Int cases = 0;
  Posed first;
};

std::optional<SplitFile> splitFile(const std::string& format, Bytes text) {
  const Result<Judge> judge = openJudge(format);
  const std::optional<JudgesFile> file = judge ? asJudgesFile(*judge, text.data) : std::nullopt;
  if (!file) return std::nullopt;
  return SplitFile{file->cases, pose(judge->game, file->first)};
}

std::optional<Pack> pack(const std::string& format, Int seed, bool overflow) {
  const Result<Judge> judge = openJudge(format);
  if (!judge) return std::nullopt;
  return makePack(*judge, seed, overflow);
}

std::optional<Diagnosis> check(const std::string& format, Bytes input, Bytes output) {
  const Result<Judge> judge = openJudge(format);
  if (!judge) return std::nullopt;
  return diagnose(*judge, std::move(input.data), std::move(output.data));
}

template <bool joined>
std::optional<Audit> auditText(const std::string& format, Bytes input) {
  const Result<Judge> judge = openJudge(format);
  if (!judge) return std::nullopt;
  return audit(*judge, std::move(input.data), joined);
}

std::optional<TableCheck> compareTable(int id, Bytes text, std::optional<Convention> convention) {
  const Solution* const solution = solutionOfStudy(id);
  if (solution == nullptr) return std::nullopt;
  return checkTable(*solution, std::move(text.data), convention);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tables) {
  using namespace emscripten;
  registerNames<Layout>();
  registerNames<Pairing>();
  value_object<Convention>("Convention")
      .field("layer", &Convention::layer)
      .field("layout", &Convention::layout)
      .field("extraLines", &Convention::extraLines)
      .field("extraEntries", &Convention::extraEntries)
      .field("pairing", &Convention::pairing)
      .field("stacked", &Convention::stacked)
      .field("loss", &Convention::loss);
  value_object<Rival>("Rival")
      .field("convention", &Rival::convention)
      .field("headline", &Rival::headline);
  value_object<TableCheck>("TableCheck")
      .field("error", &TableCheck::error)
      .field("notices", &TableCheck::notices)
      .field("convention", &TableCheck::convention)
      .field("passed", &TableCheck::passed)
      .field("headline", &TableCheck::headline)
      .field("remarks", &TableCheck::remarks)
      .field("rival", &TableCheck::rival)
      .field("misfit", &TableCheck::misfit)
      .field("compared", &TableCheck::compared)
      .field("differences", &TableCheck::differences)
      .field("earliest", &TableCheck::earliest);
  register_optional<Convention>();
  register_optional<Rival>();
  register_optional<TableCheck>();
  function("checkTable(study, text, convention)", &compareTable);
}

EMSCRIPTEN_BINDINGS(judge) {
  using namespace emscripten;
  registerNames<Finding>();
  value_object<Judgement>("Judgement")
      .field("output", &Judgement::output)
      .field("previews", &Judgement::previews)
      .field("notices", &Judgement::notices)
      .field("error", &Judgement::error);
  value_object<PackFile>("PackFile")
      .field("input", &PackFile::input)
      .field("output", &PackFile::output);
  value_object<Pack>("Pack").field("files", &Pack::files).field("error", &Pack::error);
  value_object<SplitFile>("SplitFile")
      .field("cases", &SplitFile::cases)
      .field("first", &SplitFile::first);
  value_object<WrongCase>("WrongCase")
      .field("number", &WrongCase::number)
      .field("input", &WrongCase::input)
      .field("expected", &WrongCase::expected)
      .field("got", &WrongCase::got);
  value_object<Suspect>("Suspect")
      .field("code", &Suspect::code)
      .field("input", &Suspect::input)
      .field("right", &Suspect::right)
      .field("wrong", &Suspect::wrong);
  value_object<Diagnosis>("Diagnosis")
      .field("error", &Diagnosis::error)
      .field("notices", &Diagnosis::notices)
      .field("passed", &Diagnosis::passed)
      .field("finding", &Diagnosis::finding)
      .field("remarks", &Diagnosis::remarks)
      .field("ranTogether", &Diagnosis::ranTogether)
      .field("headline", &Diagnosis::headline)
      .field("presentation", &Diagnosis::presentation)
      .field("first", &Diagnosis::first)
      .field("smallest", &Diagnosis::smallest)
      .field("suspects", &Diagnosis::suspects)
      .field("unexplained", &Diagnosis::unexplained);
  value_object<Audit>("Audit")
      .field("error", &Audit::error)
      .field("cases", &Audit::cases)
      .field("breaches", &Audit::breaches)
      .field("modelled", &Audit::modelled)
      .field("remarks", &Audit::remarks)
      .field("caught", &Audit::caught)
      .field("missed", &Audit::missed);
  register_type<std::vector<PackFile>>("PackFile[]");
  register_type<std::vector<Suspect>>("Suspect[]");
  register_optional<Judgement>();
  register_optional<Pack>();
  register_optional<SplitFile>();
  register_optional<WrongCase>();
  register_optional<Diagnosis>();
  register_optional<Audit>();

  function("judge(format, input, withPreviews)", &judgeText<false>);
  function("caseOf(format, input, number)", &caseOf);
  function("splitFile(format, text)", &splitFile);
  function("pack(format, seed, overflow)", &pack);
  function("check(format, input, output)", &check);
  function("audit(format, input)", &auditText<false>);
  // A pack of one case a file is all its files, one after another.
  function("judgePack(format, input, withPreviews)", &judgeText<true>);
  function("auditPack(format, input)", &auditText<true>);
}

}  // namespace gamedp::wasm
