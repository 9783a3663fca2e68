target_compile_options(gamedp_core PUBLIC -msimd128 -fno-exceptions)

# Only the code with hot loops is worth its size at -O3: the first load has a budget.
set(hot_sources
  core/judge/case_reader.cpp
  core/judge/judge.cpp
  core/states/state_grid.cpp
  core/study/tiles.cpp
  core/table.cpp
  core/text/unicode.cpp
  engines/alice_and_bob/state_table.cpp
  engines/coins/coins_table.cpp
  engines/coins/solver.cpp
  engines/game_of_sum/overview.cpp
  engines/game_of_sum/solver.cpp
  engines/game_of_sum/tiled_table.cpp
  engines/game_of_sum/wavefront.cpp
  engines/row/row_table.cpp
  rules/finder/bank.cpp
  rules/finder/branches.cpp
  rules/finder/summary.cpp
  rules/solver/backward.cpp
  rules/solver/batch.cpp
  rules/solver/evaluator.cpp
  rules/solver/interner.cpp
  rules/solver/list_operations.cpp
  rules/solver/search.cpp
  rules/solver/states.cpp
  engines/stones/heap_table.cpp
  engines/stones/solver.cpp
  engines/wythoff/pair_table.cpp)
set(cold_sources ${core_sources})
foreach(hot IN LISTS hot_sources)
  if(NOT ${PROJECT_SOURCE_DIR}/cpp/${hot} IN_LIST core_sources)
    message(FATAL_ERROR "The hot source ${hot} does not exist.")
  endif()
  list(REMOVE_ITEM cold_sources ${PROJECT_SOURCE_DIR}/cpp/${hot})
endforeach()
set_source_files_properties(${cold_sources} DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES COMPILE_OPTIONS -Oz)
add_compile_options(-Oz)

# The bindings that the page needs before it loads anything more.
set(first_sources catalogue.cpp study.cpp study_types.cpp)
add_library(gamedp_first OBJECT ${first_sources})
target_link_libraries(gamedp_first PUBLIC gamedp_core embind)

function(add_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE gamedp_first)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # The host hands over the compiled module, so one build serves pages, workers and Node.
  target_link_options(${name} PRIVATE
    -sWASM_BIGINT -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
    -sSTACK_SIZE=1MB -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile)
  # V8 optimises a function only for its next call, so a hot one must not be merged into a caller
  # that runs once.
  target_link_options(${name} PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
endfunction()

# The full module has every binding; the small one, which the page starts with, only the first.
file(GLOB later_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM later_sources ${first_sources} without_rules.cpp)
add_module(gamedp ${later_sources})
target_link_options(gamedp PRIVATE "SHELL:--emit-tsd gamedp.d.mts")
add_module(gamedp-small without_rules.cpp)
