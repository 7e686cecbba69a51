package io.github.manarete;

import io.github.manarete.fact.Event;
import io.github.manarete.internal.host.explain.Citation;
import io.github.manarete.internal.host.explain.Remark;
import java.util.List;
import java.util.Optional;

/**
 * One thing that a judge would say: an event, a replacement, a trigger, or why something did not happen. It may name
 * hidden cards. Its wording may change between releases. Immutable and safe to share between threads.
 */
public final class Explanation {
    private final Remark remark;

    Explanation(Remark remark) {
        this.remark = remark;
    }

    /** A sentence in English, without its full stop. */
    public String text() {
        return remark.text();
    }

    /** The event that it tells of; empty unless that really happened. */
    public Optional<Event> event() {
        return Optional.ofNullable(remark.event());
    }

    /** The numbers of the Comprehensive Rules behind it. */
    public List<String> ruleNumbers() {
        return remark.citations().stream()
                .flatMap(citation -> citation.cr().stream())
                .distinct()
                .toList();
    }

    /** The names of the DRL rules that decided it. */
    public List<String> ruleNames() {
        return remark.citations().stream()
                .map(Citation::rule)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    /** The names of the house rules among those that decided it. */
    public List<String> houseRules() {
        return remark.citations().stream()
                .filter(Citation::house)
                .map(Citation::rule)
                .distinct()
                .toList();
    }

    /** The reasons for it, such as each ability that made a trigger happen again. */
    public List<Explanation> reasons() {
        return remark.details().stream().map(Explanation::new).toList();
    }

    /** The text with its rules and their files, and its reasons on indented lines. */
    @Override
    public String toString() {
        return String.join("\n", remark.lines());
    }
}
