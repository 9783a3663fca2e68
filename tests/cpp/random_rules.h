#pragma once

#include "core/random.h"
#include "support.h"

namespace gamedp::rules {

/// Writes rules that mostly end, and now and then fail in any of the ways that rules can.
class RandomRules {
 public:
  /// With `isRich` they also have lists in the state, `let`, functions, draws and extra turns.
  RandomRules(Int seed, bool isRich) : random_(seed), isRich_(isRich) {}

  std::string text() {
    const Int width = roll(4) + 1;
    const bool sum = roll(3) == 0;
    const bool scored = !sum && roll(2) == 0;
    names_ = {"x", "y", "z", "w"};
    names_.resize(width);
    hasList_ = isRich_ && width < 4 && roll(3) > 0;
    recurs_ = isRich_ && !sum && !scored && roll(2) == 0;
    std::string text =
        "input n, a[n], p[2][3]\n" + std::string(isRich_ ? kFunctions : "") + "state x";
    std::string start =
        "(" + std::to_string(hasList_ ? 2 + roll(4) : 8 + roll(width == 1 ? 150 : 12));
    for (Int index = 1; index < width; ++index) {
      text += ", " + names_[index];
      start += ", " + std::to_string(roll(5) - 2);
    }
    if (hasList_) {
      text += pick({", b[]", ", sorted b[]"});
      start += pick({", a[1..3]", ", \"+-+\"", ", [300, -1]"});
    }
    if (recurs_) text += "\ndraws";
    if (isRich_ && !sum && !scored && roll(2) == 0) text += fill("\ndraw if x == 1 && @", 1);
    text += "\nstart " + start + (sum ? ") for i in 1..2\n" : ")\n");
    if (!sum && roll(3) == 0) names_.emplace_back("turn");
    if (!sum && !scored && roll(3) == 0) text += "misere\n";
    text += scored ? "end " + number(2) : sum || roll(2) == 0 ? "lose" : "win";
    text += roll(4) == 0 ? " if x < 0 || x < 4 && " + number(2) + "\n" : " if x < 0\n";
    for (Int count = roll(3); count >= 0; --count) text += move(width, sum, scored);
    return text;
  }

 private:
  static constexpr const char* kFunctions =
      "let twice(v) = 2 * v + n\n"
      "let chain(v) = v <= 0 ? 1 : (chain(v - 1) + chain(v / 2)) % 5\n"
      "let total(c) = len(c) == 0 ? 0 : c[1] + total(c[2..len(c)])\n"
      "let upTo(v) = v <= 0 ? [] : upTo(v - 1) + [v]\n";

  Int roll(Int sides) { return random_.within({0, sides - 1}); }
  std::string pick(const Strings& choices) { return choices[roll(std::ssize(choices))]; }

  /// Replaces each @ by a number and each $ by a list, from the left.
  std::string fill(const std::string& pattern, int depth) {
    std::string text;
    for (const char each : pattern) {
      text += each == '@' ? number(depth) : each == '$' ? list(depth) : std::string(1, each);
    }
    return text;
  }

  std::string list(int depth) {
    if (hasList_ && roll(2) == 0) return "b";
    if (isRich_ && depth > 0 && roll(2) == 0) {
      return fill(pick({"($ + $)", "($ + [@ & 3])", "a[1 + (@ & 1)..@ & 3]", "with($ + [0], 1, @)",
                        "without([@] + $, 1)", "with($, @, 1, 1, 2)", "without($, @, 1)",
                        "reversed($)", "distinct($)", "subsets(a[1..2])[1 + (@ & 3)]",
                        "upTo(@ & 3)", "[u for v in $ let u = v % 3 if u]",
                        "arcs(3, [[1, 2], [1, 3], [3, 1 + (@ & 1)]])[1]", "edges(8, p)[1]",
                        "reversed(\"a{@ & 7}\")"}),
                  depth - 1);
    }
    return fill(
        pick({"a", "a", "a", "p[1 + (@ & 1)]", "[3, 1, 4, 1, 5, 9, 2]", "[@, 2, @, 1, 3, 7]",
              "sorted(a)", "(@ ? a : p[1])", "[v + @ for v in a if v != @ || v == 3]"}),
        depth - 1);
  }

  std::string number(int depth) {
    if (depth <= 0 || roll(6) == 0) {
      return roll(3) > 0 ? pick(names_) : pick({"0", "1", "2", "3", "5", "n", "-4"});
    }
    if (isRich_ && roll(3) == 0) {
      return fill(pick({"count($, @)", "any($)", "all($)", "mex($)", "gcd($)", "pow(@, @ & 3)",
                        "($ == $)", "($ != $)", "($ < $)", "twice(@)", "chain(@ & 15)", "total($)",
                        "sum($, 1, @ & 1)", "'+'"}),
                  depth - 1);
    }
    if (roll(25) == 0) {
      return fill(pick({"(@ / @)", "(@ % @)", "a[@]", "sum(a, @, @)", "(@ << @)", "(@ >> @)",
                        "isqrt(@)", "(@ * 1e18)", "(@ + 9223372036854775800)"}),
                  depth - 1);
    }
    return fill(pick({"(@ + @)",
                      "(@ - @)",
                      "(@ * @)",
                      "(@ / 3)",
                      "(@ % 3)",
                      "(@ & @)",
                      "(@ | @)",
                      "(@ ^ @)",
                      "(@ << 2)",
                      "(@ >> 1)",
                      "(@ < @)",
                      "(@ <= @)",
                      "(@ > @)",
                      "(@ >= @)",
                      "(@ == @)",
                      "(@ != @)",
                      "(@ && @)",
                      "(@ || @)",
                      "(@ ? @ : @)",
                      "(x > 0 && x <= n ? a[x] : @)",
                      "!@",
                      "~@",
                      "min(@, @)",
                      "max(@, @)",
                      "gcd(@, @)",
                      "popcount(@)",
                      "len($)",
                      "isqrt(abs(@))",
                      "xor($)",
                      "sum($)",
                      "max($)",
                      "sum(a, 1 + (@ & 3), @ & 7)",
                      "$[1 + (@ & 1)]"}),
                depth - 1);
  }

  std::string target(Int width) {
    const std::string step =
        names_.back() == "k" && roll(2) == 0 ? pick({"abs(k)", "k"}) : "(@ & 3)";
    std::string pattern = (roll(30) == 0 ? "(x - " : "(x - 1 - ") + step;
    if (recurs_ && roll(2) == 0) pattern = "((x + " + step + ") % 9";
    for (Int index = 1; index < width; ++index) {
      pattern += ", " + pick({"@ % 2", "@ % 2", "0", names_[1 + roll(width - 1)], "@ % 2 * 1e12"});
    }
    if (hasList_) {
      pattern +=
          pick({", b", ", reversed(b)", ", b[2..len(b)]", ", len(b) ? with(b, 1, @ & 1) : [1]",
                ", len(b) < 3 ? b + [@ % 2] : without(b, 2)", ", x > 1 ? $ : \"\""});
    }
    return fill(pattern + ")", 2);
  }

  std::string move(Int width, bool sum, bool scored) {
    const Strings outer = names_;
    std::string clauses;
    for (const char* name : {"j", "k"}) {
      if (roll(4) == 0) clauses += fill(" if @", 2);
      if (isRich_ && roll(4) == 0) {
        clauses += fill(roll(2) == 0 ? " let t = @" : " let c = $ let t = len(c) + sum(c)", 2);
        names_.emplace_back("t");
      }
      if (roll(4) > (name[0] == 'j' ? 0 : 2)) continue;
      clauses += std::string(" for ") + name +
                 fill(pick({" in 0..x", " in 1..x/2", " in @ % 3..9", " in $"}), 2);
      names_.emplace_back(name);
    }
    if (roll(2) == 0) clauses += fill(" if @", 3);
    std::string line = "move " + target(width);
    if (sum && roll(2) == 0) line += " + " + target(width);
    if (scored) line += fill(" gain @", 3);
    if (isRich_ && !sum && roll(4) == 0) line += " again";
    names_ = outer;
    return line + clauses + "\n";
  }

  Random random_;
  bool isRich_;
  bool hasList_ = false;
  bool recurs_ = false;
  Strings names_;
};

}  // namespace gamedp::rules
