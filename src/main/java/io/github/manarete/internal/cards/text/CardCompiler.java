package io.github.manarete.internal.cards.text;

import io.github.manarete.effect.Abilities;
import io.github.manarete.effect.Amounts;
import io.github.manarete.effect.Entering;
import io.github.manarete.fact.AbilityDefinition;
import io.github.manarete.fact.Behavior;
import io.github.manarete.fact.CardDefinition;
import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Characteristics;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Layer;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.fact.TypeLine;
import io.github.manarete.internal.cards.data.CardData;
import io.github.manarete.internal.cards.data.ColorIdentity;
import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.model.check.Checks;
import io.github.manarete.internal.model.check.Fault;
import io.github.manarete.internal.model.state.DefinedLine;
import io.github.manarete.internal.model.state.Glossary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compiles cards from their Oracle text. Immutable and safe to share between threads. */
public final class CardCompiler {
    private static final Map<String, CardDefinition.Layout> LAYOUTS = Map.of(
            "split",
            CardDefinition.Layout.SPLIT,
            "flip",
            CardDefinition.Layout.FLIP,
            "transform",
            CardDefinition.Layout.TRANSFORM,
            "modal_dfc",
            CardDefinition.Layout.MODAL_DFC,
            "adventure",
            CardDefinition.Layout.ADVENTURE,
            "prepare",
            CardDefinition.Layout.PREPARE);
    private static final Set<String> ONE_FACE =
            Set.of("normal", "saga", "class", "case", "leveler", "prototype", "battle", "mutate", "meld");
    private static final Pattern STAR = Pattern.compile("[+-]\\*|\\*\\+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,6}");

    private final DefinedWords words;
    private final SuppliedLines supplied;

    // Thousands of cards share a cost or a type line.
    private final Map<String, Characteristics> byManaCost = new ConcurrentHashMap<>();
    private final Map<String, TypeLine> typeLines = new ConcurrentHashMap<>();

    public CardCompiler(Glossary glossary, SuppliedLines supplied) {
        this(new DefinedWords(glossary), supplied);
    }

    private CardCompiler(DefinedWords words, SuppliedLines supplied) {
        this.words = words;
        this.supplied = supplied;
    }

    /** The same, but the grammar reads a line whose DRL was written for other text. */
    public CardCompiler lenient() {
        return new CardCompiler(words, new SuppliedLines(supplied.loaded(), supplied.onDemand(), true));
    }

    /** Builds the grammar, which the first card would otherwise wait for. */
    public static void prepare() {
        Phrasebook.standard();
    }

    public Glossary glossary() {
        return words.glossary();
    }

    public Reading read(CardData data) {
        return read(data, Phrasebook.standard());
    }

    Reading read(CardData data, Phrasebook phrasebook) {
        List<String> faults = new ArrayList<>();
        List<Reading.Line> lines = new ArrayList<>();
        List<Characteristics> faces = new ArrayList<>();
        CardDefinition.Layout layout = layoutOf(data, faults);
        Map<String, DefinedLine> given = supplied.of(data);
        // What a rule base's own rules supply is checked where it is defined, and those rules may do more.
        boolean byRules = !given.isEmpty()
                && data.faces().stream().anyMatch(face -> supplied.loaded().containsKey(face.name()));
        boolean dependent = false;
        for (CardData.Face face : data.faces()) {
            Characteristics printed = printed(face, faults);
            List<String> paragraphs = RulesText.paragraphs(face.oracleText(), words.abilityWords());
            FaceReader reader = new FaceReader(phrasebook, printed, paragraphs, paragraphs, words, given);
            List<Reading.Line> read = reader.read();
            if (!data.published()
                    && read.stream().anyMatch(line -> !line.unread().isEmpty())) {
                reader = reworded(phrasebook, printed, face, read, given);
                read = reader.read();
            }
            List<AbilityDefinition> abilities = Stream.concat(
                            read.stream().flatMap(line -> line.abilities().stream()), loyaltyOfX(face))
                    .toList();
            boolean helped = read.stream().anyMatch(Reading.Line::supplied);
            if (read.stream().allMatch(line -> line.unread().isEmpty()) && !(helped && byRules)) {
                if (!helped) {
                    reader.missing()
                            .forEach(link -> faults.add("a reference to " + link + " that no ability supplies"));
                }
                undefined(face, abilities).forEach(faults::add);
            }
            dependent |= reader.dependent() || helped;
            lines.addAll(read);
            faces.add(completed(printed, abilities));
        }
        CardDefinition card = new CardDefinition(
                data.name(),
                data.layout().equals("meld") ? CardDefinition.Layout.MELD : layout,
                faces,
                ColorIdentity.of(data));
        if (!given.isEmpty() && !supplied.lenient() && given.values().stream().allMatch(DefinedLine::tied)) {
            given.values().forEach(line -> refuseIfOutdated(line, lines, faults));
        }
        // Each compiled paragraph has been checked by itself.
        if (dependent
                && faults.isEmpty()
                && lines.stream().allMatch(line -> line.unread().isEmpty() && !(line.supplied() && byRules))) {
            misfits(card).forEach(faults::add);
        }
        return new Reading(card, lines, faults);
    }

    /** A station card's power and toughness are those of its last symbol, and not its own (721.2c). */
    private static Characteristics completed(Characteristics printed, List<AbilityDefinition> abilities) {
        boolean station =
                abilities.stream().anyMatch(ability -> ability.keyword().equals("station"))
                        && !printed.typeLine().types().contains(CardType.CREATURE);
        return (station ? printed.withPowerAndToughness(0, 0) : printed).withAbilities(abilities);
    }

    /** A reader of a designer's text in Oracle's words. What the grammar has read as it stands is left alone. */
    private FaceReader reworded(
            Phrasebook phrasebook,
            Characteristics printed,
            CardData.Face face,
            List<Reading.Line> read,
            Map<String, DefinedLine> given) {
        List<Rewording.Draft> drafts = new Rewording(phrasebook, printed, words)
                .of(face.oracleText(), paragraph -> read.stream()
                        .anyMatch(line -> line.unread().isEmpty()
                                && !line.supplied()
                                && line.text().equals(paragraph)));
        return new FaceReader(
                phrasebook,
                printed,
                drafts.stream().map(Rewording.Draft::written).toList(),
                drafts.stream().map(Rewording.Draft::meant).toList(),
                words,
                given);
    }

    private static CardDefinition.Layout layoutOf(CardData data, List<String> faults) {
        CardDefinition.Layout layout = LAYOUTS.getOrDefault(data.layout(), CardDefinition.Layout.NORMAL);
        int faces = data.faces().size();
        if (layout == CardDefinition.Layout.NORMAL ? !ONE_FACE.contains(data.layout()) || faces > 1 : faces != 2) {
            faults.add("the layout " + data.layout() + " with " + faces + (faces == 1 ? " face" : " faces"));
            return CardDefinition.Layout.NORMAL;
        }
        return layout;
    }

    /** The grammar is not trusted with it, since it may have been written because the grammar misreads the line. */
    private static void refuseIfOutdated(DefinedLine defined, List<Reading.Line> lines, List<String> faults) {
        for (int place = 0; place < lines.size(); place++) {
            Reading.Line line = lines.get(place);
            if (line.key().equals(defined.key())) {
                if (!line.supplied()) {
                    String why = "DRL for this line was written for other text (the checksum is now "
                            + DefinedLine.checksumOf(line.text()) + ")";
                    lines.set(place, new Reading.Line(line.key(), line.text(), List.of(), line.text(), why, false));
                }
                return;
            }
        }
        faults.add("text without the line " + defined.key() + ", which DRL was written for");
    }

    /** Where one ability reads what no other keeps for it, or keeps as another type (607). */
    private static Stream<String> misfits(CardDefinition card) {
        return Checks.of(card).stream()
                .filter(fault -> fault.kind() != Fault.Kind.IGNORED_CHOICE)
                .map(fault -> "a link between abilities (in " + fault.ability() + ", " + fault.message() + ")");
    }

    private Characteristics printed(CardData.Face face, List<String> faults) {
        Characteristics printed = Characteristics.NONE;
        try {
            printed = byManaCost.computeIfAbsent(face.manaCost(), text -> {
                ManaCost cost = ManaCost.of(text);
                return Characteristics.NONE.withManaCost(cost).withColors(cost.colors());
            });
            List<Color> colors = face.colors();
            printed = colors == null || colors.equals(printed.colors()) ? printed : printed.withColors(colors);
        } catch (IllegalArgumentException e) {
            faults.add("the mana cost " + face.manaCost());
        }
        printed = printed.withName(face.name())
                .withPowerAndToughness(number(face.power()), number(face.toughness()))
                .withLoyaltyAndDefense(number(face.loyalty()), number(face.defense()));
        try {
            return printed.withTypeLine(typeLines.computeIfAbsent(face.typeLine(), TypeLine::of));
        } catch (IllegalArgumentException e) {
            faults.add("the type line " + face.typeLine());
            return printed;
        }
    }

    private static int number(@Nullable String text) {
        // A star counts as 0 wherever its ability is lost, so 1+* is 1 (208.2a).
        if (text == null) {
            return 0;
        }
        String fixed = STAR.matcher(text).replaceAll("");
        return NUMBER.matcher(fixed).matches() ? Integer.parseInt(fixed) : 0;
    }

    /** A printed loyalty of X is the X of its mana cost (107.3m, 306.5b). */
    private static Stream<AbilityDefinition> loyaltyOfX(CardData.Face face) {
        return "X".equals(face.loyalty()) && face.manaCost().contains("{X}")
                ? Stream.of(Abilities.asEnters("loyalty X", Entering.withCounters("loyalty", Amounts.valueOfX()))
                        .withKey(face.name() + "/0"))
                : Stream.empty();
    }

    /** A star or an X where a number should be needs an ability that defines it (208.2). */
    private static Stream<String> undefined(CardData.Face face, List<AbilityDefinition> abilities) {
        boolean defined = abilities.stream()
                .anyMatch(ability -> ability.behavior() instanceof Behavior.Continuous continuous
                        && continuous.modifications().stream()
                                .anyMatch(change -> change.layer() == Layer.DEFINE_POWER));
        return Stream.concat(
                        defined ? Stream.empty() : Stream.of(face.power(), face.toughness()),
                        Stream.of(loyaltyOfX(face).findAny().isPresent() ? null : face.loyalty(), face.defense()))
                .filter(text -> text != null && !NUMBER.matcher(text).matches())
                .map(text -> "the printed value " + text);
    }
}
