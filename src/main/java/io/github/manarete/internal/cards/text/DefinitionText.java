package io.github.manarete.internal.cards.text;

import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Amount;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Cost;
import io.github.manarete.fact.Effect;
import io.github.manarete.fact.KeywordValues;
import io.github.manarete.fact.Selector;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Face;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Noun;
import io.github.manarete.internal.cards.text.bind.Sort;
import io.github.manarete.internal.cards.text.parse.Paragraph;
import io.github.manarete.internal.cards.text.parse.Phrase;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Compiles the rules text by which DRL defines a keyword, a keyword action or a token. In it, N, [cost] and [creature]
 * or the like stand for what a card gives. Each method throws {@link IllegalArgumentException} for text that has no
 * sure meaning.
 */
public final class DefinitionText {
    private static final String SELF = "CARDNAME";
    private static final Pattern NUMBER = Pattern.compile("\\bN\\b");
    private static final String COST = "[cost]";
    private static final Pattern SUBJECT = Pattern.compile("\\[(permanent|creature|player)]");

    /** Where an X in place of N would be taken for another: beside an X, in a cost, or in another ability. */
    private static final Pattern NO_PLACE_FOR_X =
            Pattern.compile("\\bX\\b|\\{N}|\\bN\\b[^.\n]*:|[\"“][^\"”]*\\bN\\b[^\"”]*[\"”]");

    /** The text is read as that of the first of these on which it makes sense. */
    private static final List<String> HOLDERS = List.of("Creature", "Enchantment — Aura", "Sorcery");

    private final DefinedWords words;

    public DefinitionText(Glossary glossary) {
        this.words = new DefinedWords(glossary);
    }

    /** The abilities that a keyword stands for, with no keys. */
    public List<AbilityDefinition> ofKeyword(String text, KeywordValues values) {
        return withValues(
                text, values, (filled, given) -> asWrittenOrMeant(reword -> onAnyHolder(filled, given, reword)));
    }

    private static List<AbilityDefinition> onAnyHolder(String text, DefinedWords given, boolean reword) {
        IllegalArgumentException first = null;
        for (String holder : HOLDERS) {
            try {
                return abilities(text, holder(TypeLine.of(holder)), given, reword).stream()
                        .map(ability -> ability.withKey(""))
                        .toList();
            } catch (IllegalArgumentException e) {
                first = first == null ? e : first;
            }
        }
        throw Objects.requireNonNull(first);
    }

    public List<AbilityDefinition> ofToken(String text, Characteristics token) {
        String named = text.replace("~", token.name()).replace(SELF, token.name());
        return asWrittenOrMeant(reword -> abilities(named, token, words, reword));
    }

    /** @param name of the action, which may say what it is done by or to */
    public Effect ofAction(String name, String text, KeywordValues values) {
        Matcher subject = SUBJECT.matcher(name);
        Set<Noun> nouns = !subject.find()
                ? Set.of()
                : switch (subject.group(1)) {
                    case "player" -> Set.of(Sort.PLAYER);
                    case "creature" -> Set.of(Sort.PERMANENT, Noun.CREATURE);
                    default -> Set.of(Sort.PERMANENT);
                };
        Phrase<Effect> instructions = Phrasebook.standard().spell().later().map((d, meaning) -> {
            Selector it = values.subject();
            if (it != null) {
                d.mentions().add(Mention.of(it, Mention.Role.OTHER, false, nouns));
            }
            return meaning.in(d);
        });
        if (text.contains("•")) {
            throw new IllegalArgumentException("an action has no modes, which are chosen on casting (700.2)");
        }
        return withValues(
                SUBJECT.matcher(text).replaceAll("that $1"),
                values,
                (filled, given) -> asWrittenOrMeant(reword -> effect(instructions, filled, given, reword)));
    }

    private static Effect effect(Phrase<Effect> instructions, String text, DefinedWords given, boolean reword) {
        String whole = String.join(
                " ", reword ? meant(text, holder(TypeLine.of("Sorcery")), given) : RulesText.paragraphs(text));
        Face face = new Face(holder(TypeLine.of("Creature")), List.of(whole), given);
        Paragraph paragraph = new Paragraph(face, whole.endsWith(".") || whole.endsWith("\"") ? whole : whole + ".");
        Effect effect =
                paragraph.as(instructions).orElseThrow(() -> notUnderstood(paragraph.unread(), paragraph.fault()));
        requireNone(face.missing());
        return effect;
    }

    /** As on a designer's card, text is put into Oracle's words only if the grammar does not read it. */
    private static <T> T asWrittenOrMeant(Function<Boolean, T> compile) {
        try {
            return compile.apply(false);
        } catch (IllegalArgumentException e) {
            return compile.apply(true);
        }
    }

    private static List<String> meant(String text, Characteristics holder, DefinedWords given) {
        Rewording rewording = new Rewording(Phrasebook.standard(), holder, given);
        return rewording.of(text, rewording::reads).stream()
                .map(Rewording.Draft::meant)
                .toList();
    }

    /** A plain number or mana is written into the text, where it fits the most wordings. */
    private <T> T withValues(String text, KeywordValues values, BiFunction<String, DefinedWords, T> compile) {
        Cost cost = values.cost();
        boolean mana = cost.equals(Cost.of(cost.mana()));
        String filled = text.replace("~", SELF).replace(COST, mana ? cost.mana().toString() : DefinedWords.COST);
        Cost other = mana ? null : cost;
        if (values.amount() instanceof Amount.Fixed fixed) {
            return compile.apply(
                    NUMBER.matcher(filled).replaceAll(Integer.toString(fixed.number())), words.given(null, other));
        }
        if (NO_PLACE_FOR_X.matcher(text).find()) {
            throw new IllegalArgumentException("its definition needs a plain number");
        }
        return compile.apply(NUMBER.matcher(filled).replaceAll("X"), words.given(values.amount(), other));
    }

    private static Characteristics holder(TypeLine types) {
        return Characteristics.NONE.withName(SELF).withTypeLine(types);
    }

    private static List<AbilityDefinition> abilities(
            String text, Characteristics holder, DefinedWords given, boolean reword) {
        List<String> paragraphs =
                reword ? meant(text, holder, given) : RulesText.paragraphs(text, given.abilityWords());
        FaceReader reader = new FaceReader(Phrasebook.standard(), holder, paragraphs, paragraphs, given, Map.of());
        List<AbilityDefinition> abilities = new ArrayList<>();
        for (Reading.Line line : reader.read()) {
            if (!line.unread().isEmpty()) {
                throw notUnderstood(line.unread(), line.why());
            }
            abilities.addAll(line.abilities());
        }
        requireNone(reader.missing());
        return abilities;
    }

    private static void requireNone(List<String> missing) {
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("it refers to " + missing.get(0) + ", which nothing in it supplies");
        }
    }

    private static IllegalArgumentException notUnderstood(String unread, String why) {
        return new IllegalArgumentException("these words of its definition are not understood: \"" + unread + '"'
                + (why.isEmpty() ? "" : " (" + why + ")"));
    }
}
