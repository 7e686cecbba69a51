package io.github.manarete.internal.cards.text.parse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Expands a pattern into the plain sequences of words that it allows. See {@link Phrase} for the notation. */
final class Wordings {
    private static final Pattern PART = Pattern.compile("[()\\[\\]|]|[^()\\[\\]|\\s]+");

    private final Deque<String> parts = new ArrayDeque<>();

    private Wordings(String pattern) {
        PART.matcher(pattern).results().forEach(part -> parts.add(part.group()));
    }

    static List<List<String>> of(String pattern) {
        return new Wordings(pattern).alternatives();
    }

    private List<List<String>> alternatives() {
        List<List<String>> all = new ArrayList<>(sequence());
        while ("|".equals(parts.poll())) {
            all.addAll(sequence());
        }
        return all;
    }

    private List<List<String>> sequence() {
        List<List<String>> sequences = List.of(List.of());
        while (!parts.isEmpty() && !List.of("|", ")", "]").contains(parts.peek())) {
            List<List<String>> tails = item(parts.remove());
            sequences = sequences.stream()
                    .flatMap(head -> tails.stream().map(tail -> Stream.concat(head.stream(), tail.stream())
                            .toList()))
                    .toList();
        }
        return sequences;
    }

    private List<List<String>> item(String part) {
        if (part.equals("(")) {
            return alternatives();
        }
        if (part.equals("[")) {
            return Stream.concat(alternatives().stream(), Stream.of(List.<String>of()))
                    .toList();
        }
        if (part.length() > 1 && part.endsWith("*")) {
            String stem = part.substring(0, part.length() - 1);
            return List.of(List.of(stem), List.of(Inflection.withS(stem)));
        }
        return List.of(List.of(part));
    }
}
