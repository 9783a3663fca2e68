#include "rules/finder/finder.h"

#include "rules/finder/fit.h"
#include "rules/finder/gathering.h"
#include "rules/finder/summary.h"
#include "rules/notation/parser.h"

namespace gamedp::finder {
namespace {

/// For one search, in terms. Later ones get what is left of the whole, or the least.
constexpr Int kMostWork = 1'000'000;
constexpr Int kLeastWork = 150'000;
constexpr Int kWholeWork = 1'500'000;

bool readsAList(const Term& term) {
  return term.op >= Op::length;
}

/// What a person might call a number of a summary.
const char* nameFor(const Term& term) {
  const Term& plain = term.op == Op::choose ? term.operands[1] : term;
  if (plain.op == Op::count && plain.operands[1] == numberTerm(1)) return "ones";
  switch (plain.op) {
      // clang-format off
    case Op::add: case Op::subtract: return "weight";
    case Op::sum: return "total";
    case Op::length: return "size";
    case Op::odds: return "odds";
    case Op::largest: return "largest";
    case Op::smallest: return "smallest";
    case Op::xorOf: case Op::xorOfOddPlaces: case Op::xorOfEvenPlaces: return "nimSum";
    default: return "key";
      // clang-format on
  }
}

void addFeaturesOf(const Term& term, std::vector<Term>& features) {
  if (!readsAList(term)) {
    for (const Term& operand : term.operands) addFeaturesOf(operand, features);
  } else if (std::ranges::count(features, term) == 0) {
    features.push_back(term);
  }
}

std::vector<Phrase> phrasesOf(std::span<const Term> terms) {
  std::vector<Phrase> phrases;
  for (const Term& term : terms) phrases.push_back(phraseOf(term));
  return phrases;
}

std::vector<Term> termsOf(const Evidence& evidence) {
  std::vector<Term> terms;
  for (const Feature& feature : evidence.features) terms.push_back(feature.term);
  return terms;
}

class Finder {
 public:
  Finder(const pattern::Notated& notated, const Progress& progress, int stages)
      : notated_(notated), rules_(*notated.rules), progress_(progress), stages_(stages) {}

  /// Gives the next stage its share of the progress.
  Progress stage() {
    return [this, done = begun_++](double share) {
      progress_(std::min((done + share) / stages_, 1.0));
    };
  }

  /// Whether the search is over.
  bool tryOn(const Result<Gathered>& gathered, bool isOfStart) {
    found_.error = gathered.error();
    if (!gathered) return true;
    if (!found_.leftOut) found_.leftOut = gathered->fault;
    const std::optional<Evidence>& evidence = isOfStart ? gathered->ofStarts : gathered->ofStates;
    if (!evidence) return false;
    note(*evidence);
    const std::vector<Term> own = termsOf(*evidence);
    const bool hasList =
        std::ranges::any_of(own, [](const Term& term) { return anyPart(term, readsAList); });
    const std::vector<Term> summary = hasList ? suggestSummary(*evidence) : std::vector<Term>{};
    const std::optional<Evidence> summarised =
        summary.empty() ? std::nullopt : evidence->seenThrough(summary);
    if (summarised && !isOfStart && gathered->condition.empty())
      suggest(termsOf(*summarised), *evidence);

    // A weighted sum is too long for the search to find by itself, so that goes first, with a name.
    const bool isWeighted =
        std::ranges::any_of(summary, [](const Term& term) { return term.op != Op::column; });
    for (const bool bySummary : {isWeighted, !isWeighted}) {
      if (bySummary && !summarised) continue;
      const Evidence& searched = bySummary ? *summarised : *evidence;
      const Fitted fitted =
          fit(searched, rules_.numbers, std::clamp(workLeft_, kLeastWork, kMostWork), stage());
      workLeft_ -= fitted.work;
      found_.terms += fitted.tried;
      if (!fitted.formula) continue;
      found_.positions = std::ssize(evidence->rows);
      found_.fresh = std::ranges::count(evidence->rows, true, &Row::isFresh);
      write(*fitted.formula, searched, {isOfStart, bySummary && isWeighted, gathered->condition});
      return true;
    }
    return false;
  }

  Found result() && {
    found_.tried = phrasesOf(tried_);
    // With nothing to search, a fault in the rules says more than "none found".
    if (!found_.formula && !found_.error && found_.terms == 0) found_.error = found_.leftOut;
    return std::move(found_);
  }

 private:
  struct Form {
    bool isOfStart = false;
    bool namesColumns = false;
    std::string condition;
  };

  void note(const Evidence& evidence) {
    found_.positions = std::max<Int>(found_.positions, std::ssize(evidence.rows));
    for (const Feature& feature : evidence.features) {
      const Term& term = feature.term.op == Op::choose ? feature.term.operands[1] : feature.term;
      if ((feature.cost == 1 || &term != &feature.term) && std::ranges::count(tried_, term) == 0)
        tried_.push_back(term);
    }
  }

  static std::vector<Named> withNames(std::span<const Term> terms, Speller& speller) {
    std::vector<Named> named;
    for (const Term& term : terms) {
      const bool isTaken =
          !named.empty() && nameFor(named.front().term) == std::string(nameFor(term));
      named.push_back({speller.fresh(isTaken ? "other" : nameFor(term)), term});
    }
    return named;
  }

  static std::vector<Explained> explained(std::span<const Named> names) {
    std::vector<Explained> all;
    for (const auto& [name, term] : names) all.push_back({name, phraseOf(term)});
    return all;
  }

  /// A `summary` line, or a `let` for each name.
  static std::string linesFor(std::span<const Named> names, bool isSummary, Speller& speller) {
    std::string lines;
    for (const auto& [name, term] : names) {
      const bool goesOn = isSummary && !lines.empty();
      if (goesOn) lines.back() = ',';
      lines.append(goesOn      ? " "
                   : isSummary ? "summary "
                               : "let ")
          .append(name)
          .append(" = ")
          .append(speller.spell(term))
          .push_back('\n');
    }
    return lines;
  }

  static std::string helpersOf(const Speller& speller) {
    std::string lines;
    for (const std::string& helper : speller.helpers()) lines += helper;
    return lines;
  }

  void suggest(std::span<const Term> terms, const Evidence& evidence) {
    const auto readsInput = [&](const Term& part) {
      return part.op == Op::name && std::ranges::count(rules_.variables, part.name) == 0;
    };
    if (!rules_.summary.empty() || rules_.lists.empty() ||
        std::ranges::any_of(terms, [&](const Term& term) { return anyPart(term, readsInput); })) {
      return;
    }
    Speller speller(Language::notation, notated_.otherLines);
    const std::vector<Named> names = withNames(terms, speller);
    const std::string line = linesFor(names, true, speller);
    const std::string lines = helpersOf(speller) + line;
    found_.summary = {explained(names), lines, notated_.otherLines + lines,
                      std::ssize(evidence.rows)};
  }

  void write(const Term& overColumns, const Evidence& evidence, const Form& form) {
    Speller speller(Language::notation, notated_.otherLines);
    std::vector<Term> columns = termsOf(evidence);
    // Only a summary can name a number of the state, and rules have just one.
    const bool hasNames = form.namesColumns && (form.isOfStart || rules_.summary.empty());
    const std::vector<Named> names = hasNames ? withNames(columns, speller) : std::vector<Named>{};
    for (std::size_t index = 0; index < names.size(); ++index)
      columns[index] = nameTerm(names[index].name);
    const Term term = substituted(overColumns, columns);

    Formula& formula = found_.formula.emplace();
    const std::string named = linesFor(names, !form.isOfStart, speller);
    const std::string expression = speller.spell(term);
    const std::string before = helpersOf(speller) + named;
    const std::string condition = form.condition.empty() ? "" : " if " + form.condition;
    formula.lines =
        before + "formula " + expression + (form.isOfStart ? " at start" : "") + condition + '\n';
    formula.guess = before + expression + condition;
    formula.rules = notated_.otherLines + formula.lines;
    formula.isOfStart = form.isOfStart;
    formula.condition = form.condition;
    const char* const gives = evidence.isOutcome            ? "moverWins"
                              : rules_.mayDraw              ? "result"
                              : rules_.kind == Kind::scored ? "margin"
                                                            : "grundy";
    formula.words =
        evidence.isOutcome ? outcomePhraseOf(term) : Phrase{gives, "", {phraseOf(term)}};
    formula.names = explained(names);
    std::vector<Term> features;
    addFeaturesOf(term, features);
    formula.features = phrasesOf(features);
    formula.cpp = functionIn(Language::cpp, gives, evidence.isOutcome, names, term);
    formula.python = functionIn(Language::python, gives, evidence.isOutcome, names, term);
    // Rules that are near a limit may have no room for the lines.
    found_.error = rules::parse(formula.rules).error();
    if (found_.error) found_.formula.reset();
  }

  const pattern::Notated& notated_;
  const rules::Rules& rules_;
  const Progress& progress_;
  int stages_;
  int begun_ = 0;
  Int workLeft_ = kWholeWork;
  Found found_;
  std::vector<Term> tried_;
};

}  // namespace

Found findFormula(const pattern::Notated& notated, bool isGiven, const Progress& progress) {
  const bool mayNarrow = isGiven && notated.rules->movesReadInput;
  Finder finder(notated, progress, (mayNarrow ? 2 : 1) * (notated.rules->lists.empty() ? 3 : 5));
  const Result<Gathered> all = gatherAll(notated, isGiven, finder.stage());
  if (!finder.tryOn(all, false)) {
    const Result<Gathered> like = mayNarrow ? gatherLike(notated, finder.stage()) : Gathered{};
    static_cast<void>(finder.tryOn(like, false) || finder.tryOn(all, true) ||
                      finder.tryOn(like, true));
  }
  return std::move(finder).result();
}

Found findFormula(const pattern::Sweep& sweep, const Progress& progress) {
  Finder finder(sweep.notated(), progress, 2);
  finder.tryOn(gatherSwept(sweep, finder.stage()), true);
  return std::move(finder).result();
}

}  // namespace gamedp::finder
