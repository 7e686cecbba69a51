package io.github.manarete.internal.cards.text;

import io.github.manarete.effect.Abilities;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Zone;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.bind.Link;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.model.check.Dataflow;
import io.github.manarete.internal.model.state.DefinedLine;
import io.github.manarete.internal.model.state.Labels;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the paragraphs of one face. */
final class FaceReader {
    private final Phrasebook phrasebook;
    private final Face face;

    /** The paragraphs as the card has them. Those of the face may be in other words. */
    private final List<String> written;

    private final Map<String, DefinedLine> supplied;

    /** By their text, so that what is read again, or as a line and as instructions, is parsed once. */
    private final Map<String, Paragraph> parsed = new HashMap<>();

    FaceReader(
            Phrasebook phrasebook,
            Characteristics printed,
            List<String> written,
            List<String> paragraphs,
            DefinedWords words,
            Map<String, DefinedLine> supplied) {
        this.phrasebook = phrasebook;
        this.face = new Face(printed, paragraphs, words);
        this.written = written;
        this.supplied = supplied;
    }

    /** An ability that others refer to (607) does more, and only a second round knows of those that come after it. */
    List<Reading.Line> read() {
        List<Reading.Line> lines = round();
        return face.hasLinks()
                        || (face.instantOrSorcery()
                                && lines.stream().anyMatch(line -> !line.why().isEmpty()))
                ? round()
                : lines;
    }

    /** Whether an ability of the face needs another to keep a variable for it. */
    boolean dependent() {
        return face.isDependent();
    }

    List<String> missing() {
        return face.missing();
    }

    private List<Reading.Line> round() {
        face.governFollowing(UnaryOperator.identity());
        Map<Integer, Reading.Line> lines = new TreeMap<>();
        List<Integer> instructions = new ArrayList<>();
        for (int number = 1; number <= face.paragraphs().size(); number++) {
            Reading.Line line = line(number);
            if (line == null) {
                instructions.add(number);
            } else {
                lines.put(number, line);
            }
        }
        if (!instructions.isEmpty()) {
            lines.put(instructions.get(0), spell(instructions));
        }
        return List.copyOf(lines.values());
    }

    /** Null for a paragraph that is among the instructions of an instant or sorcery. */
    private Reading.@Nullable Line line(int number) {
        String text = written.get(number - 1);
        String wording = face.paragraphs().get(number - 1);
        DefinedLine given = supplied.get(key(number));
        if (given != null && !given.tied()) {
            return new Reading.Line(key(number), text, resolved(given), "", "", true);
        }
        UnaryOperator<AbilityDefinition> governing = face.governing();
        if (given != null && given.isFor(text)) {
            if (resolved(given).stream().anyMatch(ability -> ability.behavior() instanceof Behavior.Spell)) {
                face.spellTextIs(text);
            }
            return tied(given, text, governing);
        }
        Paragraph paragraph = paragraph(wording);
        Optional<List<AbilityDefinition>> read = paragraph.as(phrasebook.line());
        if (face.instantOrSorcery()
                && !read.map(abilities -> ofTheCard(abilities)
                                || (wording.endsWith("}")
                                        && !abilities.get(0).keyword().isEmpty()))
                        .orElse(!wording.endsWith(".") && !wording.endsWith("\"") && !wording.contains("•"))) {
            return null;
        }
        // A level symbol is not itself under the one before it.
        UnaryOperator<AbilityDefinition> under =
                governing.equals(face.governing()) ? governing : UnaryOperator.identity();
        return read.map(abilities -> understood(
                        number,
                        text,
                        wording,
                        abilities.stream()
                                .map(ability ->
                                        under.apply(Labels.of(ability, text).withKey(key(number))))
                                .toList()))
                .orElseGet(() -> unread(number, text, wording, paragraph));
    }

    /** Whether an instant or sorcery could have these abilities apart from its instructions. */
    private static boolean ofTheCard(List<AbilityDefinition> abilities) {
        return abilities.stream()
                .allMatch(ability ->
                        !ability.keyword().isEmpty() || !ability.zones().equals(List.of(Zone.BATTLEFIELD)));
    }

    private Reading.Line spell(List<Integer> numbers) {
        int number = numbers.get(0);
        String text = numbers.stream().map(each -> written.get(each - 1)).collect(Collectors.joining(" "));
        String wording =
                numbers.stream().map(each -> face.paragraphs().get(each - 1)).collect(Collectors.joining(" "));
        face.spellTextIs(wording);
        DefinedLine given = supplied.get(key(number));
        if (given != null && given.isFor(text)) {
            return tied(given, text, UnaryOperator.identity());
        }
        Paragraph paragraph = paragraph(wording);
        return paragraph
                .as(phrasebook.spell())
                .map(effect -> understood(
                        number,
                        text,
                        wording,
                        List.of(Labels.of(Abilities.spell(effect), text).withKey(key(number)))))
                .orElseGet(() -> unread(number, text, wording, paragraph));
    }

    private Reading.Line tied(DefinedLine given, String text, UnaryOperator<AbilityDefinition> under) {
        if (Dataflow.free(given.abilities()).contains(Link.EXILED.note())) {
            // The compiled lines that exile must keep their cards for it (607.2a).
            face.needs(Link.EXILED);
        }
        List<AbilityDefinition> abilities = resolved(given).stream()
                .map(ability -> under.apply(Labels.of(ability, text)))
                .toList();
        return new Reading.Line(given.key(), text, abilities, "", "", true);
    }

    private List<AbilityDefinition> resolved(DefinedLine given) {
        return face.defined()
                .glossary()
                .resolve(given.abilities(), face.printed().typeLine());
    }

    private Paragraph paragraph(String text) {
        return parsed.computeIfAbsent(text, key -> new Paragraph(face, unbracketed(key)));
    }

    /** The words that cleave would remove are there unless it does (702.148a). */
    private String unbracketed(String text) {
        return face.paragraphs().stream().anyMatch(each -> each.startsWith("Cleave "))
                ? text.replace("[", "").replace("]", "")
                : text;
    }

    private Reading.Line understood(int number, String text, String wording, List<AbilityDefinition> abilities) {
        return new Reading.Line(key(number), text, abilities, "", "", false, wording);
    }

    private Reading.Line unread(int number, String text, String wording, Paragraph paragraph) {
        return new Reading.Line(key(number), text, List.of(), paragraph.unread(), paragraph.fault(), false, wording);
    }

    private String key(int number) {
        return face.printed().name() + "/" + number;
    }
}
