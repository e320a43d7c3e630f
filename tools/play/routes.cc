#include "tools/play/routes.h"

#include <random>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/core/errors.h"
#include "engine/core/grid.h"
#include "engine/core/status.h"
#include "engine/rating/rating.h"
#include "nlohmann/json.hpp"
#include "tools/play/game.h"
#include "tools/play/hint.h"
#include "tools/play/lab.h"
#include "tools/play/pasted.h"

namespace ninefold {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Placement, cell, digit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Position, step, placements, rejections, path)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(DepthOutline, stride, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Survey, outline, bookmarks, end, finished)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HintPage, technique, text, depth, cells, units, digits, placed,
                                   removed)

namespace {

using Json = nlohmann::json;

absl::StatusOr<Grid> GridField(const Json& request, const char* name) {
  if (const auto grid = ParseGrid(request.at(name).get<std::string>())) return *grid;
  return absl::InvalidArgumentError(absl::StrCat("'", name, "' must be 81 cells"));
}

absl::StatusOr<WatchedSearch> SearchFields(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const Grid puzzle, GridField(request, "puzzle"));
  return WatchedSearch{.solver = request.at("solver").get<std::string>(),
                       .puzzle = puzzle,
                       .from = request.at("from").get<Position>()};
}

absl::StatusOr<Json> NewRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(
      const Grid puzzle,
      NewPuzzle(request.at("difficulty").get<std::string>(), std::random_device()()));
  return Json{{"puzzle", ToString(puzzle)}};
}

absl::StatusOr<Json> ReadRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const std::vector<Grid> puzzles,
                            ReadPasted(request.at("text").get<std::string>()));
  return Json{{"puzzle", ToString(puzzles.front())}, {"count", puzzles.size()}};
}

absl::StatusOr<Json> SolveRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const Grid board, GridField(request, "board"));
  NINEFOLD_ASSIGN_OR_RETURN(const Verdict verdict, JudgeBoard(board));
  Json reply = {{"status", StatusName(verdict.status)}};
  if (HasSolution(verdict.status)) reply["solution"] = ToString(verdict.solution);
  if (request.value("rate", false) && verdict.status == Status::kUnique) {
    const Rating rating = RatingOf(board);
    reply["rating"] = {{"tier", TierName(rating.tier)}, {"score", rating.score}};
  }
  return reply;
}

absl::StatusOr<Json> MistakesRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const Grid puzzle, GridField(request, "puzzle"));
  NINEFOLD_ASSIGN_OR_RETURN(const Grid board, GridField(request, "board"));
  NINEFOLD_ASSIGN_OR_RETURN(const std::vector<int> cells, FindMistakes(puzzle, board));
  return Json{{"cells", cells}};
}

absl::StatusOr<Json> HintRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const Grid board, GridField(request, "board"));
  NINEFOLD_ASSIGN_OR_RETURN(const std::vector<HintPage> pages, FindHint(board));
  return Json{{"pages", pages}};
}

absl::StatusOr<Json> SurveyRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const WatchedSearch search, SearchFields(request));
  NINEFOLD_ASSIGN_OR_RETURN(const Survey survey, SurveyLeg(search));
  return Json(survey);
}

absl::StatusOr<Json> EventsRoute(const Json& request) {
  NINEFOLD_ASSIGN_OR_RETURN(const WatchedSearch search, SearchFields(request));
  const CountBy by =
      request.value("by", "event") == "placement" ? CountBy::kPlacement : CountBy::kEvent;
  NINEFOLD_ASSIGN_OR_RETURN(const EventPage page,
                            ReadEventPage(search, request.at("skip").get<std::uint64_t>(), by));
  Json events = Json::array();
  for (const std::string& event : page.events) events.push_back(Json::parse(event));
  return Json{{"start", page.start}, {"events", std::move(events)}};
}

constexpr std::pair<std::string_view, absl::StatusOr<Json> (*)(const Json&)> kRoutes[] = {
    {"/api/new", NewRoute},           {"/api/read", ReadRoute}, {"/api/solve", SolveRoute},
    {"/api/mistakes", MistakesRoute}, {"/api/hint", HintRoute}, {"/api/survey", SurveyRoute},
    {"/api/events", EventsRoute}};

}  // namespace

HttpReply AnswerPage(const std::string& path, const std::string& body) {
  for (const auto& [name, route] : kRoutes) {
    if (name != path) continue;
    try {
      const absl::StatusOr<Json> reply = route(Json::parse(body));
      if (reply.ok()) return {200, "application/json", reply->dump()};
      return PlainReply(absl::IsInvalidArgument(reply.status()) ? 400 : 500,
                        absl::StrCat(reply.status().message()));
    } catch (const Json::exception& error) {
      return PlainReply(400, error.what());
    }
  }
  return PlainReply(404, "there is no such route");
}

}  // namespace ninefold
