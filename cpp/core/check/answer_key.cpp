#include "core/check/answer_key.h"

#include <utility>

#include "core/judge/judge.h"

namespace gamedp {

AnswerKey makeKey(Judge judge, std::string input) {
  CaseReader reader(judge, std::move(input), true);
  AnswerKey key;
  for (Problem problem; reader.next(problem);) {
    key.cases.push_back(problem);
    key.answers.push_back(rightAnswer(judge, problem));
  }
  key.notices = reader.notices();
  key.error = reader.error();
  key.withinLimits = reader.withinLimits();
  return key;
}

}  // namespace gamedp
