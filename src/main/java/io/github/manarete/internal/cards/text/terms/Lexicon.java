package io.github.manarete.internal.cards.text.terms;

import io.github.manarete.fact.Color;
import io.github.manarete.fact.ManaCost;
import io.github.manarete.internal.cards.text.bind.Misreading;
import io.github.manarete.internal.cards.text.bind.Word;
import io.github.manarete.internal.cards.text.parse.DefinedPhrases;
import io.github.manarete.internal.cards.text.parse.Grammar;
import io.github.manarete.internal.cards.text.parse.Parse;
import io.github.manarete.internal.cards.text.parse.Parser;
import io.github.manarete.internal.cards.text.parse.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Single words and short runs of them: numbers, colors, counters, mana and names. */
public final class Lexicon {
    private static final List<String> NUMBERS = words("""
            zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
            seventeen eighteen nineteen twenty""");
    private static final List<String> ORDINALS =
            words("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth");
    /** Those to which the rules give no meaning, or one that is implemented. */
    public static final List<String> COUNTERS = words("""
            acorn aegis age aim arrow arrowhead awakening bait blaze blessing blight blood bloodline bloodstain
            book bore bounty brain bribery brick burden cage carrion cell charge chip chorus coin collection
            component conqueror contested corpse corruption credit croak crystal cube currency death defense delay
            depletion descent despair devotion discovery divinity doom dread dream duty echo egg elixir ember
            enlightened eon eruption experience exposure eyeball fade fate feather feeding fellowship fetch
            filibuster film finality fire flame flood foreshadow fungus fury fuse gem ghostform glyph gold growth
            harmony hatching hatchling healing hit hoofprint hope hour hourglass hunger ice impostor incarnation
            incubation infection influence ingenuity ingredient intel intervention invasion invitation isolation
            javelin judgment ki kick knowledge landmark level loot lore loyalty luck magnet manifestation
            mannequin matrix memory midway mine mining mire music muster necrodermis nest net night oil omen ore
            page pain palliation paralyzation pause petal petrification phylactery phyresis pin plague plan plot
            point poison polyp possession pressure prey pupa quest rad rally rejection reprieve rev revival ribbon
            ritual rope rust scream scroll shell shield shred silver skewer sleep sleight slime slumber soot soul
            spite spore stash storage story strife strike study stun supply suspect takeover task theft tide time
            tower training trap treasure unity unlock valor velocity verse vitality void vortex vow voyage wage
            winch wind wish""");

    private static final List<String> NOT_MANA = words("{t} {q} {e}");
    private static final List<String> LINKING = words("of the and to in a");

    private Lexicon() {}

    public static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    public static void define(Grammar g) {
        NUMBERS.forEach(word -> g.number.is(word, NUMBERS.indexOf(word)));
        g.number.is("thirty", 30).is("forty", 40).is("fifty", 50);
        g.number.add("#", Phrase.figures("\\d{1,6}", Integer::valueOf));
        ORDINALS.forEach(word -> g.ordinal.is(word, ORDINALS.indexOf(word) + 1));
        Stream.of(Color.values()).forEach(color -> g.color.is(color.word(), color));
        COUNTERS.forEach(kind -> g.counter.is(kind, kind));
        g.counter.add("#", DefinedPhrases.counter());
        g.counter.add("#", Phrase.figures("[+-]\\d/[+-]\\d", text -> text));
        Phrase<ManaCost> symbol = Phrase.word(Lexicon::manaSymbol);
        g.mana.add("# #", symbol, g.mana, (d, first, rest) -> first.plus(rest)).add("#", symbol);
        g.name.add("#", ownName()).add("#", new Phrase<>(Lexicon::capitalizedName));
    }

    private static @Nullable ManaCost manaSymbol(Word word) {
        try {
            return word.text().startsWith("{") && !NOT_MANA.contains(word.text()) ? ManaCost.of(word.written()) : null;
        } catch (IllegalArgumentException e) {
            return null;
        }
    }

    /** The name of the card whose text it is, or a short form of it. It means the whole name. */
    public static Phrase<String> ownName() {
        return new Phrase<>((parser, place) -> {
            List<Parse<String>> parses = new ArrayList<>();
            for (List<Word> name : parser.ownNames()) {
                if (spells(parser, place, name)) {
                    parses.add(new Parse<>(place + name.size(), d -> {
                        // In an ability that it gives to another object, the name still means the giver (201.5a).
                        Misreading.unless(d.face().named(), "a granted ability names its giver");
                        return d.face().printed().name();
                    }));
                }
            }
            return parses;
        });
    }

    private static boolean spells(Parser parser, int place, List<Word> name) {
        for (int index = 0; index < name.size(); index++) {
            Word word = parser.word(place + index);
            if (word == null || !word.written().equals(name.get(index).written())) {
                return false;
            }
        }
        return true;
    }

    private static List<Parse<String>> capitalizedName(Parser parser, int place) {
        StringBuilder name = new StringBuilder();
        List<Parse<String>> longest = List.of();
        int end = place;
        for (Word word = parser.word(end); word != null; word = parser.word(end)) {
            boolean possessive = word.text().equals("'s");
            if (!word.capitalized()
                    && (end == place
                            || !(possessive || LINKING.contains(word.text()))
                            || word.text().equals("and"))) {
                break;
            }
            String soFar = name.append(end == place || possessive ? "" : " ")
                    .append(word.written())
                    .toString();
            end++;
            longest = word.capitalized() ? List.of(new Parse<>(end, d -> soFar)) : longest;
        }
        return longest;
    }
}
