package io.github.manarete.internal.suite.names;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.manarete.fact.CardType;
import io.github.manarete.fact.Color;
import io.github.manarete.fact.Supertype;
import io.github.manarete.internal.cards.text.terms.Lexicon;
import io.github.manarete.internal.files.Spelling;
import io.github.manarete.internal.model.state.KeywordNames;
import io.github.manarete.internal.model.state.Subtypes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of the game itself, by which a typo is told from a name that nothing in a game happens to have. */
public final class GameWords {
    /** What {@code is} can say of an object besides its types and colours. */
    public static final List<String> STATES =
            List.of("token", "attacking", "blocking", "face-down", "colorless", "multicolored");

    /** Rule 205.3. */
    static final Set<String> SUBTYPES = Arrays.stream(CardType.values())
            .flatMap(type -> Subtypes.of(type).stream())
            .map(Spelling::fold)
            .collect(Collectors.toUnmodifiableSet());

    /** Rule 702. */
    static final Set<String> KEYWORDS = KeywordNames.ALL;

    /** The kinds of counter that the rules or real cards name, besides keywords and those like +1/+1 (122.1). */
    static final Set<String> COUNTERS = Stream.concat(Lexicon.COUNTERS.stream(), Stream.of("energy", "hone", "ticket"))
            .collect(Collectors.toUnmodifiableSet());

    /** The number of every rule of the Comprehensive Rules. */
    public static final Set<String> RULE_NUMBERS = read("rule-numbers.txt");

    /** The tokens of rule 111.10 that are not named after their subtypes. */
    static final Set<String> PREDEFINED_TOKENS =
            Set.of("walker", "cursed", "monster", "royal", "sorcerer", "virtuous", "wicked", "young hero");

    /** Colours, types, supertypes and subtypes. */
    static final Set<String> QUALITIES = Stream.of(
                    Stream.of(Color.values(), CardType.values(), Supertype.values())
                            .flatMap(Arrays::stream)
                            .map(value -> Spelling.fold(value.name())),
                    SUBTYPES.stream(),
                    STATES.stream())
            .flatMap(Function.identity())
            .collect(Collectors.toUnmodifiableSet());

    private static final Pattern TWO_WORDS = Pattern.compile("\\s+(?!(?<=time )lord)");

    private static final Pattern INTRINSIC = Pattern.compile("(\\{t}: )?add( \\{[wubrg]}\\.?)?");

    private GameWords() {}

    /** Whether a token could have this name, with or without the word Token (111.4). */
    public static boolean isTokenName(String name) {
        String subtypes = Spelling.fold(ReferenceFinder.withoutToken(name));
        return PREDEFINED_TOKENS.contains(subtypes)
                || TWO_WORDS.splitAsStream(subtypes).allMatch(SUBTYPES::contains);
    }

    /** Whether this is a keyword ability, perhaps with its words, such as {@code ward {2}} or {@code swampwalk}. */
    public static boolean isKeyword(String text) {
        String plain = Fragments.plain(text).replace("!", "");
        for (String family : List.of("walk", "cycling")) {
            if (plain.endsWith(family)) {
                String kind = plain.substring(plain.lastIndexOf(' ') + 1, plain.length() - family.length());
                if (QUALITIES.contains(kind)) {
                    return true;
                }
            }
        }
        return KEYWORDS.contains(plain)
                || KEYWORDS.stream()
                        .anyMatch(keyword -> plain.startsWith(keyword + " ") || plain.startsWith(keyword + "-"));
    }

    /** Whether the rules themselves can give an object this ability: a keyword, or that of a land type (305.6). */
    public static boolean isAbility(String fragment) {
        return isKeyword(fragment)
                || INTRINSIC.matcher(Fragments.plain(fragment)).matches();
    }

    private static Set<String> read(String resource) {
        try (InputStream in = requireNonNull(GameWords.class.getResourceAsStream(resource), resource)) {
            return Arrays.stream(new String(in.readAllBytes(), UTF_8).split(",", -1))
                    .map(word -> word.strip().toLowerCase(Locale.ROOT))
                    .collect(Collectors.toUnmodifiableSet());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
