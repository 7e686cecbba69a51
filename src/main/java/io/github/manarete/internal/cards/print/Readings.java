package io.github.manarete.internal.cards.print;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Effect;
import io.github.manarete.internal.model.language.English;
import io.github.manarete.internal.model.language.NoteLabels;
import io.github.manarete.internal.model.language.ReferentNames;
import io.github.manarete.internal.model.language.Tags;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The readings of the lines of a card. */
public final class Readings {
    private Readings() {}

    /**
     * What each line does, by its key, in the order of the card. A line with no abilities has no entry.
     *
     * @param rules for an ability's key, the DRL rules that match it, each as it is to be named
     */
    public static Map<String, String> of(CardDefinition card, Function<String, List<String>> rules) {
        Map<String, String> readings = new LinkedHashMap<>();
        NoteLabels labels = new NoteLabels();
        // The first round only finds out how each note is used.
        for (int round = 0; round < 2; round++) {
            for (Characteristics face : card.faces()) {
                face.abilities().stream()
                        .collect(Collectors.groupingBy(AbilityDefinition::key, LinkedHashMap::new, Collectors.toList()))
                        .forEach((key, abilities) -> readings.put(
                                key,
                                line(
                                        abilities,
                                        AbilityPrinter.nounFor(face.typeLine()),
                                        new ReferentNames(labels, key),
                                        rules)));
            }
        }
        return readings;
    }

    /** What one ability does, on one line. */
    public static String of(AbilityDefinition ability) {
        return alone(printer -> new AbilityPrinter(printer, key -> List.of()).own(ability, "permanent"));
    }

    /** What some instructions do, on one line. */
    public static String of(Effect effect) {
        return alone(printer -> printer.targeting(effect, () -> printer.effect(effect)));
    }

    private static String alone(Function<NodePrinter, String> describe) {
        NoteLabels labels = new NoteLabels();
        String text = "";
        for (int round = 0; round < 2; round++) {
            Quotations quotations = new Quotations();
            text = quotations.setOut(
                    describe.apply(new NodePrinter(new ReferentNames(labels, ""), quotations, key -> List.of())));
        }
        return sentence(text.isEmpty() ? English.NOTHING : English.inline(Tags.resolve(text)));
    }

    private static String line(
            List<AbilityDefinition> abilities,
            String holder,
            ReferentNames referents,
            Function<String, List<String>> rules) {
        Quotations quotations = new Quotations();
        AbilityPrinter printer = new AbilityPrinter(new NodePrinter(referents, quotations, rules), rules);
        String text =
                abilities.stream().map(ability -> printer.own(ability, holder)).collect(Collectors.joining("\n"));
        String played = printer.playedBy(abilities.get(0));
        return Tags.resolve(quotations.setOut(English.lines(text, played)))
                .lines()
                .map(Readings::sentence)
                .collect(Collectors.joining("\n"));
    }

    private static String sentence(String line) {
        String words = line.stripLeading();
        int start = words.matches("\\(\\d+\\) (?!was|counts).*") ? words.indexOf(' ') + 1 : 0;
        int first = line.length() - words.length() + start;
        return first == line.length()
                ? line
                : line.substring(0, first)
                        + Character.toUpperCase(line.charAt(first))
                        + line.substring(first + 1)
                        + English.when(!line.endsWith(":"), ".");
    }
}
