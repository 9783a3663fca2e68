#include "rules/notation/functions.h"

#include <algorithm>
#include <utility>

#include "rules/notation/expression_parser.h"

namespace gamedp::rules {
namespace {

constexpr int kMaxReadings = 400;
constexpr int kMaxOpenReadings = 6;
/// A call is as high as the body that it stands for, unless it is remembered and so can wait.
constexpr int kMaxInlineHeight = 32;

bool isOpen(const Function& function) {
  return function.endSlot == 0;
}

bool repeatsWork(const Expression& expression) {
  return expression.op == Op::call || !expression.clauses.empty() ||
         std::any_of(expression.operands.begin(), expression.operands.end(), repeatsWork);
}

Expression callOf(Scope& scope, std::size_t index, std::vector<Expression> arguments,
                  std::string_view source) {
  Function& function = scope.rules.functions[index];
  function.isRemembered |= isOpen(function);
  Expression call = scope.typing.make(Op::call, function.body.type, std::move(arguments), source);
  call.value = static_cast<Int>(index);
  call.uses |= kUsesCall | (function.body.uses & (kUsesInput | kUsesAnswer));
  if (!function.isRemembered) call.height = std::max(call.height, function.body.height + 1);
  return call;
}

/// Adds a function whose calls of itself, if it has any, are taken to give `assumed`.
void readBody(Scope& scope, std::size_t index, const std::vector<Type>& parameters, Type assumed) {
  const Template& written = scope.templates[index];
  Rules& rules = scope.rules;
  Function& function = rules.functions.emplace_back(
      Function{written.name, parameters, rules.slotCount, 0, {.type = assumed}});
  if (++scope.readings > kMaxReadings || scope.openReadings == kMaxOpenReadings) {
    return scope.typing.fail(written.head, "rules.tooIntricate");
  }
  std::vector<Name> names = scope.names;
  names.resize(written.namesAbove);
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    names.push_back(
        {written.parameters[at], variable(rules.slotCount++, parameters[at], kUsesState)});
  }
  // The names of the line that calls it are out of its sight, but stay those of that line.
  const std::vector<Name> outer = std::exchange(scope.names, std::move(names));
  const std::size_t known = std::exchange(scope.templatesKnown, index + 1);
  ++scope.openReadings;
  ExpressionParser parser(scope, written.body, Context::answer);
  function.body = parser.any();
  parser.words().expectEnd();
  --scope.openReadings;
  scope.templatesKnown = known;
  scope.names = outer;
  function.endSlot = rules.slotCount;
}

/// What a function gives is known only once its own calls have a type, so each is tried in turn.
void instantiate(Scope& scope, std::size_t index, const std::vector<Type>& parameters) {
  std::deque<Function>& functions = scope.rules.functions;
  const std::size_t place = functions.size();
  std::optional<Message> firstError;
  for (const Type assumed : {kNumber, kList, kText, kCharacters, kList.outer(), kTexts}) {
    readBody(scope, index, parameters, assumed);
    Function& function = functions[place];
    const Expression& body = function.body;
    const bool fits = body.type == assumed || (body.type.isNumber() && assumed.isNumber());
    if (!scope.error && (fits || !function.isRemembered)) {
      // To look a list up takes as long as most functions of one do.
      const bool ofNumbers = std::ranges::all_of(parameters, &Type::isNumber);
      function.isRemembered |= (ofNumbers && repeatsWork(body)) || body.height > kMaxInlineHeight;
      return;
    }
    const bool mayHelp =
        function.isRemembered && (!scope.error || scope.error->code == "rules.wrongType");
    if (!firstError) firstError = scope.error;
    functions.resize(place);
    if (!mayHelp) return;
    scope.error.reset();
  }
  scope.error = firstError;
  scope.typing.fail(scope.templates[index].head, "rules.noOneType");
}

}  // namespace

void declareFunction(Scope& scope, const Word& name, Template written) {
  for (const Template& other : scope.templates) {
    if (other.name == name.spelling) scope.typing.fail(name.source, "rules.nameTaken");
  }
  scope.countName(name);
  if (written.parameters.size() > kMaxArguments)
    scope.typing.fail(written.head, "rules.tooIntricate");
  if (scope.error) return;
  written.namesAbove = scope.names.size();
  const std::vector<Type> numbers(written.parameters.size());
  scope.templates.push_back(std::move(written));
  instantiate(scope, scope.templatesKnown++, numbers);
  const auto isOfTypes = [](std::string_view code) {
    return code == "rules.wrongType" || code == "rules.notACharacter" ||
           code == "rules.noOneType" || code == "rules.notAList";
  };
  if (scope.error && !numbers.empty() && isOfTypes(scope.error->code)) scope.error.reset();
}

Expression callFunction(Scope& scope, std::size_t index, std::vector<Expression> arguments,
                        std::string_view source) {
  const Template& written = scope.templates[index];
  if (arguments.size() != written.parameters.size()) {
    scope.typing.fail(source, "rules.arguments", {{"usage", written.head}});
  }
  std::vector<Type> types;
  types.reserve(arguments.size());
  for (const Expression& each : arguments)
    types.push_back(each.type.isNumber() ? kNumber : each.type);
  const std::deque<Function>& functions = scope.rules.functions;
  const auto isIt = [&](const Function& function) {
    return function.name == written.name && function.parameters == types && function.firstSlot > 0;
  };
  const std::size_t place =
      std::find_if(functions.begin(), functions.end(), isIt) - functions.begin();
  if (place == functions.size() && !scope.error) instantiate(scope, index, types);
  return scope.error ? Expression{.source = source}
                     : callOf(scope, place, std::move(arguments), source);
}

Expression nameExpression(Scope& scope, std::string name, Expression body) {
  Expression call{.op = Op::call,
                  .value = std::ssize(scope.rules.functions),
                  .uses = body.uses | kUsesState,
                  .height = body.height + 1};
  scope.rules.functions.push_back({.name = std::move(name), .body = std::move(body)});
  return call;
}

}  // namespace gamedp::rules
