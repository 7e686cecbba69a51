package io.github.manarete.internal.suite.explaining;

import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.host.explain.Remark;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks out the part of a transcript that bears on a failure. */
public final class Excerpt {
    private static final int MOST_PASSAGES = 10;
    private static final int MOST_DETAILS = 6;
    private static final int FALLBACK = 4;
    private static final Pattern SUBJECT = Pattern.compile("(?m)^\\S.*?:\\d+: (.*)$");

    /** Words of a failure, each with the words of the remarks that could account for it. */
    private static final Map<String, List<String>> ASPECTS = Map.of(
            "life", List.of(" life", " damage to "),
            "pool", List.of(" adds ", "could produce", " mana"),
            "counters", List.of(" counter"),
            "stack", List.of(" trigger", " casts ", " activates ", "stack"),
            "hand", List.of(" hand", " draws "),
            "library", List.of(" library", " draws "),
            "graveyard", List.of(" graveyard"),
            "exile", List.of(" exile"),
            "battlefield", List.of("the battlefield"),
            "has", List.of(" the game", " life"));

    private Excerpt() {}

    /** The lines to show under a failure's message: what touched the things that it names, and what failed to. */
    public static List<String> of(Transcript transcript, String failure) {
        List<Passage> all = transcript.passages().stream()
                .filter(passage -> passage.remark().kind() != Remark.Kind.STEP)
                .toList();
        String subjects = Spelling.fold(
                SUBJECT.matcher(failure).results().map(match -> match.group(1)).collect(Collectors.joining("\n")));
        List<String> cards = transcript.cardsByWord().entrySet().stream()
                .filter(entry -> mentions(subjects, Spelling.fold(entry.getKey())))
                .map(entry -> Spelling.fold(entry.getValue()))
                .toList();
        List<String> clues = !cards.isEmpty()
                ? cards
                : ASPECTS.entrySet().stream()
                        .filter(aspect -> mentions(subjects, aspect.getKey()))
                        .flatMap(aspect -> aspect.getValue().stream())
                        .toList();
        int[] weights = weigh(
                all,
                clues,
                transcript.cardsByWord().values().stream()
                        .map(Spelling::fold)
                        .distinct()
                        .toList());
        List<Integer> chosen = IntStream.range(0, all.size())
                .filter(place -> weights[place] > 0)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(place -> weights[place])
                        .thenComparingInt(place -> place)
                        .reversed())
                .limit(MOST_PASSAGES)
                .sorted()
                .toList();
        if (chosen.isEmpty()) {
            chosen = IntStream.range(Math.max(0, all.size() - FALLBACK), all.size())
                    .boxed()
                    .toList();
        }
        return chosen.stream()
                .map(all::get)
                .flatMap(passage -> {
                    List<String> lines = passage.counted().lines();
                    return Stream.concat(
                            Stream.of("line " + passage.line() + ": " + lines.get(0)),
                            lines.stream().skip(1).limit(MOST_DETAILS).map(line -> "  " + line));
                })
                .toList();
    }

    private static int[] weigh(List<Passage> all, List<String> clues, List<String> cards) {
        List<String> texts = all.stream()
                .map(passage -> Spelling.fold(
                        passage.remark().withDetails().map(Remark::text).collect(Collectors.joining("\n"))))
                .toList();
        int[] weights = new int[all.size()];
        // The spells and abilities that brought about what the failure names.
        Set<String> agents = new HashSet<>();
        String resolving = "";
        for (int place = 0; place < weights.length; place++) {
            String text = texts.get(place);
            resolving = all.get(place).nested()
                    ? resolving
                    : all.get(place).remark().kind() == Remark.Kind.RESOLUTION ? text : "";
            if (clues.stream().anyMatch(text::contains)) {
                weights[place] = 2;
                cards.stream().filter(resolving::startsWith).forEach(agents::add);
            }
        }
        for (int place = 0; place < weights.length; place++) {
            Remark remark = all.get(place).remark();
            boolean decisive = remark.withDetails()
                    .anyMatch(part -> part.kind() == Remark.Kind.WHY_NOT
                            || part.kind() == Remark.Kind.REPLACEMENT
                            || part.kind() == Remark.Kind.TRIGGER);
            boolean related = weights[place] > 0 || agents.stream().anyMatch(texts.get(place)::contains);
            if (decisive || (related && remark.kind() == Remark.Kind.CHOICE)) {
                weights[place] = related ? 3 : 1;
            } else if (remark.kind() == Remark.Kind.RESOLUTION) {
                weights[place] = related ? 1 : 0;
            }
        }
        return weights;
    }

    private static boolean mentions(String text, String word) {
        return Pattern.compile("(?<!\\w)" + Pattern.quote(word) + "(?!\\w)")
                .matcher(text)
                .find();
    }
}
