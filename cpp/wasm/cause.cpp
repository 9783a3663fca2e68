// What the search for a failing program's own table asks.

#include "core/cause/their_table.h"
#include "problems/open.h"
#include "wasm/boundary.h"

namespace gamedp::wasm {
namespace {

using namespace cause;

std::vector<std::string> inputsFor(const std::string& format) {
  const Result<Judge> judge = openJudge(format);
  return judge ? specimenInputs(*judge) : std::vector<std::string>();
}

Int reachFor(const std::string& format, const std::string& input) {
  const Result<Judge> judge = openJudge(format);
  return judge ? reachOf(*judge, input) : 0;
}

std::vector<TableFit> fitsFor(const std::string& format, const std::vector<Specimen>& specimens) {
  const Result<Judge> judge = openJudge(format);
  return judge ? fitTables(*judge, specimens) : std::vector<TableFit>();
}

}  // namespace

EMSCRIPTEN_BINDINGS(cause) {
  using namespace emscripten;
  value_object<TheirArray>("TheirArray")
      .field("name", &TheirArray::name)
      .field("arity", &TheirArray::arity)
      .field("isDense", &TheirArray::isDense)
      .field("isCalls", &TheirArray::isCalls)
      .field("numbers", &TheirArray::numbers);
  value_object<Specimen>("Specimen")
      .field("input", &Specimen::input)
      .field("output", &Specimen::output)
      .field("isRight", &Specimen::isRight)
      .field("arrays", &Specimen::arrays);
  value_object<WrongEntry>("WrongEntry")
      .field("entry", &WrongEntry::entry)
      .field("right", &WrongEntry::right)
      .field("cell", &WrongEntry::cell)
      .field("isMovers", &WrongEntry::isMovers);
  value_object<TableFit>("TableFit")
      .field("name", &TableFit::name)
      .field("layer", &TableFit::layer)
      .field("compared", &TableFit::compared)
      .field("wrongEntries", &TableFit::wrongEntries)
      .field("differences", &TableFit::differences)
      .field("first", &TableFit::first)
      .field("startIsRight", &TableFit::startIsRight);
  register_type<std::vector<TheirArray>>("TheirArray[]");
  register_type<std::vector<Specimen>>("Specimen[]");
  register_type<std::vector<TableFit>>("TableFit[]");
  register_optional<WrongEntry>();

  function("specimenInputs(format)", &inputsFor);
  function("reachOf(format, input)", &reachFor);
  function("fitTables(format, specimens)", &fitsFor);
}

}  // namespace gamedp::wasm
