package io.github.manarete.internal.model.language;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A condition in words, and its negation. */
public record Claim(String yes, String no) {
    public static Claim of(String yes) {
        return new Claim(yes, "it is not so that (" + yes + ")");
    }

    /** Such as "it is day" and "it is not day", from "it is" and "day". */
    public static Claim of(String subjectAndVerb, String rest) {
        return new Claim(subjectAndVerb + " " + rest, subjectAndVerb + " not " + rest);
    }

    public static Claim allOf(List<Claim> claims) {
        return claims.isEmpty()
                ? new Claim("nothing is required", "the impossible is required")
                : new Claim(joined(claims, Claim::yes, " and "), joined(claims, Claim::no, " or "));
    }

    public static Claim anyOf(List<Claim> claims) {
        return allOf(claims.stream().map(Claim::negated).toList()).negated();
    }

    private static String joined(List<Claim> claims, Function<Claim, String> side, String conjunction) {
        String other = conjunction.equals(" and ") ? " or " : " and ";
        return claims.stream()
                .map(side)
                .map(claim -> claims.size() > 1 && claim.contains(other) ? "(" + claim + ")" : claim)
                .collect(Collectors.joining(conjunction));
    }

    public Claim negated() {
        return new Claim(no, yes);
    }
}
