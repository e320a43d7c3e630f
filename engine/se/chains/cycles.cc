// Explainer looks only at the cycles that close a breadth-first tree, and so does this.
#include "engine/se/chains/cycles.h"

#include <algorithm>

namespace ninefold::se {
namespace {

class CycleSearch {
 public:
  CycleSearch(const CellView& view, const Links& links, Findings& findings)
      : view_(view),
        links_(links),
        findings_(findings),
        base_(CycleBase(links.kind())),
        most_links_(findings.Longest(base_) / 2) {
    for (const Candidate end : links.ends()) {
      for (const auto [constraint, bit] : kMemberships[end]) linked_[constraint] |= bit;
    }
    // Within a cell, an X-cycle has no link, and a Y-cycle could only turn back.
    if (links.kind() != Chain::kXy) std::fill(linked_.begin() + DigitsFor(0), linked_.end(), 0);
  }

  // The most strong links that a cycle from a later source may have, and still be wanted.
  int most_links() const { return most_links_; }

  void From(Candidate source) {
    const std::uint16_t stamp = source + 1;
    for (const Candidate partner : links_.PartnersOf(source)) closes_[partner] = stamp;
    seen_[On(source)] = stamp;
    tree_[0] = {source, source, 0, 0};
    order_ = source << 16;
    for (int next = 0, size = 1; next < size && tree_[next].links < most_links_; ++next) {
      const Node node = tree_[next];
      for (const int kind : kConstraintOrder) {
        const Membership own = kMemberships[node.on][kind];
        ForEachBit(linked_[own.constraint] & ~own.bit, [&](int i) {
          const Candidate rival = kMembers[own.constraint][i];
          if (closes_[rival] == stamp && next > 0) Close(next, rival);
          if (seen_[Off(rival)] == stamp) return;
          seen_[Off(rival)] = stamp;
          for (const Candidate partner : links_.PartnersOf(rival)) {
            tree_[size] = {partner, rival, static_cast<std::uint16_t>(next),
                           static_cast<std::uint16_t>(node.links + 1)};
            size += seen_[On(partner)] != stamp ? 1 : 0;
            seen_[On(partner)] = stamp;
          }
        });
      }
    }
  }

 private:
  // A strong link.
  struct Node {
    Candidate on;
    Candidate off;
    std::uint16_t parent;
    std::uint16_t links;  // from the source
  };

  // Calls `visit` with each strong link from `last` back to the source.
  template <class Visit>
  void Walk(int last, Visit visit) const {
    for (int i = last; i != 0; i = tree_[i].parent) visit(tree_[i]);
    visit(tree_[0]);
  }

  void Close(int last, Candidate closing) {
    for (int i = last; i != 0; i = tree_[i].parent) {
      if (tree_[i].off == closing) return;
    }
    tree_[0].off = closing;
    CellMask outside = view_.open;
    std::array<CellMask, 10> sees_off{};
    Walk(last, [&](const Node& link) {
      outside &= ~(MaskOfCell(CellOf(link.on)) | MaskOfCell(CellOf(link.off)));
      sees_off[DigitOf(link.off)] |= kMaskOfPeers[CellOf(link.off)];
    });
    const int length = 2 * (tree_[last].links + 1);
    ++order_;
    Walk(last, [&](const Node& link) {
      const int digit = DigitOf(link.on);
      CellMask cells = kMaskOfPeers[CellOf(link.on)] & sees_off[digit] & view_.with_digit[digit];
      for (cells &= outside; cells != 0;) {
        const Literal conclusion = Off(CandidateAt(TakeCell(cells), digit));
        findings_.Add({base_, length, links_.kind(), order_, conclusion, 0, true});
        most_links_ = std::min<int>(most_links_, tree_[last].links);
      }
    });
  }

  const CellView& view_;
  const Links& links_;
  Findings& findings_;
  int base_;
  int most_links_;
  std::uint32_t order_ = 0;
  ChoiceTable linked_{};
  std::array<std::uint16_t, kLiterals> seen_{};
  std::array<std::uint16_t, kCandidates> closes_{};
  std::array<Node, kCandidates + 1> tree_;
};

}  // namespace

void FindCycles(const Position& position, const CellView& view, const Links& links,
                Findings& findings) {
  const int most_links = findings.Longest(CycleBase(links.kind())) / 2;
  if (most_links < 2) return;
  const CycleSources sources = position.solution == nullptr
                                   ? CycleSources{view.grid.open(), 2}
                                   : MayBeOnCycle(position, view, links, most_links);
  if (!sources.candidates.First()) return;
  CycleSearch search(view, links, findings);
  sources.candidates.ForEach([&](Candidate source) {
    if (search.most_links() >= sources.fewest_links) search.From(source);
  });
}

}  // namespace ninefold::se
