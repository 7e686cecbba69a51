package io.github.manarete.internal.corpus;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.print.Readings;
import io.github.manarete.internal.cards.text.Reading;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lists the words in which playable lines differ although they are read alike, each difference once with an example.
 * One that is no true synonym shows a misread card. Its argument is the file to write.
 */
public final class CardSynonyms {
    private static final Pattern ITSELF = Pattern.compile("\\bthis (creature|artifact|enchantment|land|permanent|aura"
            + "|equipment|vehicle|spacecraft|saga|class|case|siege|spell|card|token)\\b");

    private record Line(String key, String text, String reading) {
        List<String> words() {
            return List.of(text.split("[\\s.,;]+"));
        }
    }

    private CardSynonyms() {}

    public static void main(String[] arguments) throws IOException {
        Catalogue catalogue = Shared.rulebook().catalogue();
        Map<String, List<Line>> alike = catalogue.data().all().toList().parallelStream()
                .map(catalogue.compiler()::read)
                .filter(Reading::playable)
                .flatMap(CardSynonyms::lines)
                .collect(Collectors.groupingBy(Line::reading, TreeMap::new, Collectors.toList()));
        Map<String, String> examples = new TreeMap<>();
        for (List<Line> group : alike.values()) {
            Line first = group.get(0);
            group.stream()
                    .filter(other -> !other.words().equals(first.words()))
                    .forEach(other -> examples.putIfAbsent(
                            difference(first.words(), other.words()),
                            String.join("\t", first.key(), other.key(), other.text())));
        }
        Files.write(
                Path.of(arguments[0]),
                examples.entrySet().stream()
                        .map(example -> example.getKey() + "\t" + example.getValue())
                        .toList());
    }

    private static Stream<Line> lines(Reading card) {
        Map<String, String> readings = Readings.of(card.card(), key -> List.of());
        return card.lines().stream()
                .filter(line -> !line.supplied() && readings.containsKey(line.key()))
                .map(line -> {
                    String name = line.key().substring(0, line.key().lastIndexOf('/'));
                    return new Line(line.key(), nameless(line.text(), name), nameless(readings.get(line.key()), name));
                });
    }

    private static String nameless(String text, String name) {
        String shortName = name.split(",| the | of ", -1)[0];
        return ITSELF.matcher(text.replace(name, "~").replace(shortName, "~").toLowerCase(Locale.ROOT))
                .replaceAll("~");
    }

    /** What is left of each without the words that both begin and end with. */
    private static String difference(List<String> one, List<String> other) {
        int shorter = Math.min(one.size(), other.size());
        int start = 0;
        while (start < shorter && one.get(start).equals(other.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && one.get(one.size() - 1 - end).equals(other.get(other.size() - 1 - end))) {
            end++;
        }
        return Stream.of(one.subList(start, one.size() - end), other.subList(start, other.size() - end))
                .map(words -> "\"" + String.join(" ", words) + "\"")
                .sorted()
                .collect(Collectors.joining(" = "));
    }
}
