package io.github.manarete.internal.cards.drl;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.drl.Decompiler.Run;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.model.state.Glossary;
import io.github.manarete.internal.model.state.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Writes a card as the calls of the vocabulary that define it. Making one takes a moment; it belongs to one thread. */
final class CardWriter {
    private static final int INDENT = 8;

    /** The compiler marks these lines as keywords, but no rule knows them. */
    private static final Set<String> DECK_BUILDING = Set.of("can be your commander", "any number in a deck");

    private final Decompiler decompiler;

    /** An ability that holds something which the vocabulary cannot make, such as a user's own lambda. */
    static final class UnwritableException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        UnwritableException(String key) {
            super(key);
        }
    }

    CardWriter(Glossary glossary) {
        this.decompiler = new Decompiler(new Recipes(), glossary);
    }

    /**
     * The statement that defines the card, indented as a consequence.
     *
     * @param keepKeys whether each line must keep its number, since a rule matches its key
     * @throws UnwritableException with the key of the line as its message
     */
    String statement(Reading reading, boolean keepKeys) {
        CardDefinition card = reading.card();
        NoteNames names = new NoteNames();
        StringBuilder text = new StringBuilder("    game.define(");
        for (Characteristics face : card.faces()) {
            boolean first = face.equals(card.faces().get(0));
            int indent = first ? INDENT : INDENT + 4;
            if (!first) {
                text.append(
                        newLine(INDENT) + ".otherFace(CardDefinition.Layout." + card.layout() + "," + newLine(indent));
            }
            text.append(
                    printed(face, first ? Optional.of(card) : Optional.empty()).wrapped(indent));
            for (Code line : lines(face, reading, keepKeys)) {
                text.append(newLine(indent) + "." + names.in(line).wrapped(indent));
            }
            text.append(first ? "" : ")");
        }
        return text + ");\n";
    }

    private static String newLine(int indent) {
        return "\n" + " ".repeat(indent);
    }

    private static Code printed(Characteristics face, Optional<CardDefinition> whole) {
        Code code = Code.call(
                "card",
                Code.string(face.name()),
                Code.string(face.manaCost().toString()),
                Code.string(face.typeLine().toString()));
        if (face.typeLine().types().contains(CardType.CREATURE) || face.power() != 0 || face.toughness() != 0) {
            code = code.then("size", Code.word("" + face.power()), Code.word("" + face.toughness()));
        }
        code = face.loyalty() == 0 ? code : code.then("loyalty", Code.word("" + face.loyalty()));
        code = face.defense() == 0 ? code : code.then("defense", Code.word("" + face.defense()));
        code = face.colors().equals(face.manaCost().colors()) ? code : code.then("colors", colors(face.colors()));
        if (whole.isEmpty()) {
            return code;
        }
        CardDefinition card = whole.get();
        code = card.layout() == CardDefinition.Layout.MELD ? code.then("meldCard") : code;
        return new CardDefinition(card.name(), card.layout(), card.faces())
                        .colorIdentity()
                        .equals(card.colorIdentity())
                ? code
                : code.then("colorIdentity", colors(card.colorIdentity()));
    }

    private static List<Code> colors(List<Color> colors) {
        return colors.stream().map(color -> Code.word("Color." + color.name())).toList();
    }

    private List<Code> lines(Characteristics face, Reading reading, boolean keepKeys) {
        Map<String, List<AbilityDefinition>> byKey = new LinkedHashMap<>();
        Map<String, String> texts = new LinkedHashMap<>();
        for (Reading.Line line : reading.lines()) {
            if (StringUtils.substringBeforeLast(line.key(), "/").equals(face.name())) {
                texts.put(line.key(), line.text());
                byKey.put(line.key(), new ArrayList<>());
            }
        }
        face.abilities().forEach(ability -> byKey.computeIfAbsent(ability.key(), key -> new ArrayList<>())
                .add(forUsers(ability, texts.getOrDefault(ability.key(), ""))));
        List<Code> lines = new ArrayList<>();
        byKey.forEach((key, abilities) -> {
            while (keepKeys && lines.size() + 1 < numberOf(key)) {
                lines.add(Code.call("line"));
            }
            if (!abilities.isEmpty()) {
                lines.addAll(line(key, texts.getOrDefault(key, ""), abilities, face.typeLine()));
            }
        });
        return lines;
    }

    /** Without the key, which its line will give it. */
    static AbilityDefinition forUsers(AbilityDefinition ability, String text) {
        return DECK_BUILDING.contains(ability.keyword()) ? Abilities.noBehavior(text) : ability.withKey("");
    }

    private static int numberOf(String key) {
        String number = StringUtils.substringAfterLast(key, "/");
        return number.matches("\\d{1,3}") ? Integer.parseInt(number) : 0;
    }

    /** The abilities of one line as the arguments of {@code defineLine}, if the vocabulary can make them. */
    Optional<String> arguments(Reading.Line line, int indent) {
        NoteNames names = new NoteNames();
        List<AbilityDefinition> abilities = line.abilities().stream()
                .map(ability -> unlabelled(forUsers(ability, line.text()), line.text()))
                .toList();
        return decompiler.runs(abilities, TypeLine.NONE).map(runs -> runs.stream()
                .map(run -> names.in(run.code()).wrapped(indent))
                .collect(Collectors.joining("," + newLine(indent))));
    }

    private List<Code> line(String key, String text, List<AbilityDefinition> abilities, TypeLine holder) {
        // Where a factory takes the label, that is where a person would put it.
        Optional<List<Run>> exact = decompiler
                .runs(abilities, holder)
                .filter(runs -> runs.stream().noneMatch(run -> run.code().calls("withText"))
                        && abilities.stream()
                                        .filter(each -> each.text().equals(text))
                                        .count()
                                < 2);
        List<AbilityDefinition> unlabelled =
                abilities.stream().map(ability -> unlabelled(ability, text)).toList();
        List<Run> runs = exact.filter(found -> decompiler
                        .runs(unlabelled, holder)
                        .filter(other -> weight(other) + 1 < weight(found))
                        .isEmpty())
                .or(() -> decompiler.runs(unlabelled, holder))
                .orElseThrow(() -> new UnwritableException(key));
        boolean labelled = !exact.equals(Optional.of(runs)) && !unlabelled.equals(abilities);
        List<Code> label = labelled ? List.of(Code.string(text)) : List.of();
        if (!labelled
                && runs.stream()
                        .allMatch(run -> run.code().receiver() == null
                                && run.code().name().equals("keyword"))) {
            return List.of(Code.call(
                    "keywords",
                    runs.stream().flatMap(run -> run.code().parts().stream()).toList()));
        }
        // A list cannot stand among other arguments.
        Stream<List<Run>> calls =
                runs.stream().anyMatch(Run::list) ? runs.stream().map(List::of) : Stream.of(runs);
        return calls.map(each -> Code.call(
                        "line",
                        Stream.concat(label.stream(), each.stream().map(Run::code))
                                .toList()))
                .toList();
    }

    private static int weight(List<Run> runs) {
        return runs.stream().mapToInt(run -> run.code().weight()).sum();
    }

    private static AbilityDefinition unlabelled(AbilityDefinition ability, String text) {
        return !text.isEmpty()
                        && Labels.of(ability.withText(Decompiler.ANY_LABEL), text)
                                .equals(ability)
                ? ability.withText(Decompiler.ANY_LABEL)
                : ability;
    }
}
