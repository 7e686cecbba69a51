package io.github.manarete.internal.host.explain;

import io.github.manarete.fact.Event;
import io.github.manarete.internal.drools.rulebase.RuleInfo;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a judge would say about a game.
 *
 * @param text a sentence without its full stop
 * @param details the reasons for it
 * @param event the event that it tells of, if that really happened
 */
public record Remark(
        Kind kind,
        String text,
        List<Citation> citations,
        List<Remark> details,
        @Nullable Event event) {
    /** What a remark is about. */
    public enum Kind {
        /** A turn or a step begins. */
        STEP,
        EVENT,
        REPLACEMENT,
        TRIGGER,
        /** A spell or ability begins to resolve. */
        RESOLUTION,
        /** A player's answer. */
        CHOICE,
        /** Anything else that a rule decided. */
        RULING,
        /** Something did not apply, did not happen or is not allowed. */
        WHY_NOT
    }

    public Remark {
        citations = citations.stream().distinct().toList();
        details = List.copyOf(details);
    }

    /** A remark with no authority and no details. */
    public static Remark of(Kind kind, String text) {
        return new Remark(kind, text, List.of(), List.of(), null);
    }

    static Remark of(Kind kind, String text, RuleInfo rule) {
        return new Remark(kind, text, List.of(Citation.of(rule)), List.of(), null);
    }

    /** The same remark with these details in place of its own. */
    public Remark because(List<Remark> reasons) {
        return new Remark(kind, text, citations, reasons, event);
    }

    /** This remark and its details, however deep. */
    public Stream<Remark> withDetails() {
        return Stream.concat(Stream.of(this), details.stream().flatMap(Remark::withDetails));
    }

    /** Its citations in brackets; empty if it has none. */
    public String authority() {
        return citations.isEmpty()
                ? ""
                : citations.stream().map(Citation::toString).collect(Collectors.joining("; ", "[", "]"));
    }

    /** A line for it, and indented lines for its details. */
    public List<String> lines() {
        return Stream.concat(
                        Stream.of((text + "  " + authority()).strip()),
                        details.stream()
                                .flatMap(detail -> detail.lines().stream())
                                .map(line -> "  " + line))
                .toList();
    }
}
