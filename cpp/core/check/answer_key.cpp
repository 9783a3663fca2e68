#include "core/check/answer_key.h"

#include <utility>

namespace gamedp {

AnswerKey makeKey(const Judge& judge, std::string input, bool joined) {
  AnswerKey key;
  Int size = 0;
  const auto keep = [&](Int number, const Problem& problem,
                        std::string answer) -> std::optional<Message> {
    if (number > kMaxCheckedCases || size > kMaxFileBytes) {
      const char* code = size > kMaxFileBytes ? "check.answersTooLarge" : "check.tooManyCases";
      return Message{code, {{"cases", number - 1}}};
    }
    size += std::ssize(answer);
    key.cases.push_back(problem);
    key.answers.push_back(std::move(answer));
    return std::nullopt;
  };
  static_cast<Answering&>(key) = answerFile(judge, std::move(input), joined, ignoreProgress, keep);
  return key;
}

}  // namespace gamedp
