package io.github.manarete.internal.cards.text.parse;

import io.github.manarete.internal.cards.text.bind.DefinedWords;
import io.github.manarete.internal.cards.text.bind.Discourse;
import io.github.manarete.internal.cards.text.bind.Meaning;
import io.github.manarete.internal.cards.text.bind.Mention;
import io.github.manarete.internal.cards.text.bind.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kind of phrase: its wordings, each beside its meaning. Their order does not matter.
 *
 * <p>A pattern is words between spaces. {@code #} stands for the next of the phrases given after it, {@code (a|b c)} is
 * a choice, {@code [a]} is optional, and {@code draw*} is "draw" or "draws". The meanings of the parts are worked out
 * in the order of the text, and then combined.
 */
public final class Phrase<T> {
    private static final String SLOT = Wording.SLOT;

    private final WordingTree<T> wordings = new WordingTree<>();
    private final @Nullable Scanner<T> scanner;

    /** The phrase whose readings the scanner passes on, if it does. */
    private final @Nullable Phrase<?> wrapped;

    private final FirstWords opening = new FirstWords();
    private final int hash = System.identityHashCode(opening);
    private @Nullable Wording<T> latest;
    private boolean onlyWraps;

    /** Reads a phrase that no pattern can describe. */
    @FunctionalInterface
    public interface Scanner<T> {
        List<Parse<T>> read(Parser parser, int place);
    }

    /** Combines the meaning of one part. */
    @FunctionalInterface
    public interface Of1<A, T> {
        T of(Discourse discourse, A first);
    }

    /** Combines the meanings of two parts. */
    @FunctionalInterface
    public interface Of2<A, B, T> {
        T of(Discourse discourse, A first, B second);
    }

    /** Combines the meanings of three parts. */
    @FunctionalInterface
    public interface Of3<A, B, C, T> {
        T of(Discourse discourse, A first, B second, C third);
    }

    /** Combines the meanings of four parts. */
    @FunctionalInterface
    public interface Of4<A, B, C, D, T> {
        T of(Discourse discourse, A first, B second, C third, D fourth);
    }

    public Phrase() {
        this(null, null);
    }

    /** A phrase of one word or more that a scanner reads. */
    public Phrase(Scanner<T> scanner) {
        this(null, scanner);
    }

    private Phrase(@Nullable Phrase<?> wrapped, @Nullable Scanner<T> scanner) {
        this.wrapped = wrapped;
        this.scanner = scanner;
    }

    /** Single words that the function knows; it gives null for any other. */
    public static <T> Phrase<T> word(Function<Word, @Nullable T> lookUp) {
        return new Phrase<>(new SingleWord<>(lookUp));
    }

    /** Equal scanners are asked only once whether they can begin at a place. */
    private record SingleWord<T>(Function<Word, @Nullable T> lookUp) implements Scanner<T> {
        @Override
        public List<Parse<T>> read(Parser parser, int place) {
            Word word = parser.word(place);
            T value = word == null ? null : lookUp.apply(word);
            return value == null ? List.of() : List.of(new Parse<>(place + 1, discourse -> value));
        }
    }

    /** The same for words that a rule base may add to. */
    public static <T> Phrase<T> definedWord(BiFunction<DefinedWords, Word, @Nullable T> lookUp) {
        return new Phrase<>(new DefinedWord<>(lookUp));
    }

    private record DefinedWord<T>(BiFunction<DefinedWords, Word, @Nullable T> lookUp) implements Scanner<T> {
        @Override
        public List<Parse<T>> read(Parser parser, int place) {
            Word word = parser.word(place);
            T value = word == null ? null : lookUp.apply(parser.defined(), word);
            return value == null ? List.of() : List.of(new Parse<>(place + 1, discourse -> value));
        }
    }

    /** Single words of digits, signs and X that have this form, such as a power and toughness. */
    public static <T> Phrase<T> figures(String form, Function<String, T> meaning) {
        Pattern pattern = Pattern.compile(form);
        return word(word -> {
            char first = word.text().charAt(0);
            boolean fits = (first == 'x' || first == '+' || first == '-' || Character.isDigit(first))
                    && pattern.matcher(word.text()).matches();
            return fits ? meaning.apply(word.text()) : null;
        });
    }

    /** This phrase where its first word passes the test. */
    public Phrase<T> beginning(Predicate<Word> test) {
        return new Phrase<>(this, (parser, place) -> {
            Word first = parser.word(place);
            return first != null && test.test(first) ? parser.at(place, this) : List.of();
        });
    }

    /** This phrase where it has one of these words. Unlike {@link #having}, it is not even tried without them. */
    public Phrase<T> mentioning(String... any) {
        List<String> wanted = List.of(any);
        Phrase<T> tested = having(words -> !Collections.disjoint(wanted, words));
        return new Phrase<>(
                tested, (parser, place) -> parser.stillHasAny(wanted, place) ? parser.at(place, tested) : List.of());
    }

    /** This phrase, with its meaning changed. */
    public <U> Phrase<U> map(Of1<T, U> change) {
        return new Phrase<U>().add(SLOT, this, change);
    }

    /** This phrase, whose words leave nothing for a later pronoun to mean. */
    public Phrase<T> aside() {
        return later().map((d, words) -> d.mentions().aside(() -> words.in(d)));
    }

    /** A wording that always means the same. */
    public Phrase<T> is(String pattern, T value) {
        return add(pattern, discourse -> value);
    }

    public Phrase<T> add(String pattern, Meaning<T> meaning) {
        return wording(pattern, List.of(), (d, parts) -> meaning.in(d));
    }

    /** A wording that means just what its one part does. */
    public Phrase<T> add(String pattern, Phrase<? extends T> part) {
        return wording(pattern, List.of(part), (d, parts) -> parts.get(0, d));
    }

    public <A> Phrase<T> add(String pattern, Phrase<A> first, Of1<A, T> meaning) {
        return wording(pattern, List.of(first), (d, parts) -> meaning.of(d, parts.get(0, d)));
    }

    public <A, B> Phrase<T> add(String pattern, Phrase<A> first, Phrase<B> second, Of2<A, B, T> meaning) {
        return wording(pattern, List.of(first, second), (d, parts) -> meaning.of(d, parts.get(0, d), parts.get(1, d)));
    }

    public <A, B, C> Phrase<T> add(
            String pattern, Phrase<A> first, Phrase<B> second, Phrase<C> third, Of3<A, B, C, T> meaning) {
        return wording(
                pattern,
                List.of(first, second, third),
                (d, parts) -> meaning.of(d, parts.get(0, d), parts.get(1, d), parts.get(2, d)));
    }

    public <A, B, C, D> Phrase<T> add(
            String pattern,
            Phrase<A> first,
            Phrase<B> second,
            Phrase<C> third,
            Phrase<D> fourth,
            Of4<A, B, C, D, T> meaning) {
        return wording(
                pattern,
                List.of(first, second, third, fourth),
                (d, parts) -> meaning.of(d, parts.get(0, d), parts.get(1, d), parts.get(2, d), parts.get(3, d)));
    }

    /**
     * The wording just added is preferred to this phrase's others that fit the same words. Of its own readings, the one
     * is preferred whose earlier parts are longer.
     */
    public Phrase<T> prevails(Preference why) {
        return declare(why, 1);
    }

    /**
     * This phrase's other wordings are preferred to the one just added. Of its own readings, the one is preferred whose
     * earlier parts are longer.
     */
    public Phrase<T> yields(Preference why) {
        return declare(why, -1);
    }

    /** Of the readings of the wording just added, the one is preferred whose earlier parts are longer. */
    public Phrase<T> greedy(Preference why) {
        return declare(why, 0);
    }

    private Phrase<T> declare(Preference why, int standing) {
        latest().declare(why, standing);
        return this;
    }

    /** In the wording just added, "your" or "their" stands for the player who acts, and must agree with them. */
    public Phrase<T> ofActor() {
        return ofPlayer(Discourse::speakingOf);
    }

    /** The same for the player who is the subject of an event, a state or a property, or else the one who acts. */
    public Phrase<T> ofSubject() {
        return ofPlayer(d -> d.anySubject().filter(Mention::mayBePlayer).orElse(d.doer()));
    }

    /** The same for any player. */
    public Phrase<T> ofPlayer(Function<Discourse, Mention> player) {
        latest().speaksOf(player);
        return this;
    }

    private Wording<T> latest() {
        return Objects.requireNonNull(latest, "no wording has been added");
    }

    /** This phrase, with its meaning left for the larger phrase to work out when and where it likes. */
    public Phrase<Meaning<T>> later() {
        return new Phrase<Meaning<T>>().wording(SLOT, List.of(this), (d, parts) -> parts.later(0));
    }

    /** This phrase, with its words. */
    public Phrase<Worded<T>> worded() {
        return new Phrase<Worded<T>>()
                .wording(SLOT, List.of(this), (d, parts) -> new Worded<>(parts.words(), parts.get(0, d)));
    }

    /** This phrase where its words pass the test. */
    public Phrase<T> having(Predicate<List<String>> test) {
        return new Phrase<>(this, (parser, place) -> {
            List<Parse<T>> passing = new ArrayList<>();
            for (Parse<T> parse : parser.at(place, this)) {
                if (test.test(parser.texts(place, parse.end()))) {
                    passing.add(parse);
                }
            }
            return passing;
        });
    }

    /** This phrase, or no words. */
    public Phrase<Optional<T>> optional() {
        return this.<Optional<T>>map((d, value) -> Optional.of(value)).is("", Optional.empty());
    }

    /** Wordings that each mean their own words. */
    public static Phrase<String> of(String pattern) {
        Phrase<String> phrase = new Phrase<>();
        Wordings.of(pattern).forEach(words -> phrase.is(String.join(" ", words), String.join(" ", words)));
        return phrase;
    }

    /** This phrase, or no words with this meaning. */
    public Phrase<T> orElse(T absent) {
        return new Phrase<T>().add(SLOT, this).is("", absent);
    }

    /** This phrase any number of times, with nothing in between. Each takes all the words that it can. */
    public Phrase<List<T>> repeated() {
        Phrase<List<T>> list = new Phrase<>();
        return list.add("# #", this, list, (d, first, rest) -> joined(first, rest))
                .greedy(Preference.NEAREST_PHRASE)
                .is("", List.of());
    }

    /** Two or more of this phrase, as in "A, B, and C", with this pattern in place of "and". */
    public Phrase<List<T>> joinedBy(String conjunction) {
        Phrase<List<T>> list = new Phrase<>();
        return list.add("# [,] " + conjunction + " #", this, this, (d, first, last) -> List.of(first, last))
                .greedy(Preference.SHARED_BY_LIST)
                .add("# , #", this, list, (d, first, rest) -> joined(first, rest))
                .greedy(Preference.SHARED_BY_LIST);
    }

    /** One of this phrase, or several joined. */
    public Phrase<List<T>> oneOrJoinedBy(String conjunction) {
        return new Phrase<List<T>>()
                .add(SLOT, this, (d, one) -> List.of(one))
                .add(SLOT, joinedBy(conjunction))
                .yields(Preference.SHARED_BY_LIST);
    }

    private static <T> List<T> joined(T first, List<T> rest) {
        return Stream.concat(Stream.of(first), rest.stream()).toList();
    }

    private Phrase<T> wording(String pattern, List<Phrase<?>> slots, BiFunction<Discourse, Derivation<T>, T> meaning) {
        latest = new Wording<>(meaning);
        for (List<String> words : Wordings.of(pattern)) {
            if (Collections.frequency(words, SLOT) != slots.size()) {
                throw new IllegalArgumentException("'" + pattern + "' does not have " + slots.size() + " slots");
            }
            onlyWraps = wordings.isEmpty() && words.equals(List.of(SLOT));
            wordings.add(words, slots, latest);
        }
        return this;
    }

    List<Parse<T>> read(Parser parser, int place) {
        return scanner == null ? wordings.read(parser, place) : scanner.read(parser, place);
    }

    /** Whether reading it again costs less than remembering it would. */
    boolean onlyWraps() {
        return onlyWraps;
    }

    /** The identity hash, which is slow to ask for. */
    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return super.equals(other);
    }

    FirstWords opening() {
        return opening;
    }

    /** What reads it, unless it is made of other phrases. */
    @Nullable
    Scanner<T> ownScanner() {
        return wrapped == null ? scanner : null;
    }

    /** All the words in the wordings of these phrases and of their parts. */
    public static Set<String> words(List<Phrase<?>> phrases) {
        Set<String> words = new HashSet<>();
        Set<Phrase<?>> seen = new HashSet<>(phrases);
        Deque<Phrase<?>> waiting = new ArrayDeque<>(phrases);
        while (!waiting.isEmpty()) {
            Phrase<?> phrase = waiting.remove();
            phrase.wordings.addWordsTo(words);
            phrase.parts().stream().filter(seen::add).forEach(waiting::add);
        }
        return words;
    }

    List<Phrase<?>> parts() {
        return wrapped == null ? wordings.parts() : List.of(wrapped);
    }

    void widenOpening() {
        if (scanner == null) {
            wordings.widen(opening);
        } else if (wrapped != null && opening.addPart(wrapped.opening)) {
            opening.addEmpty();
        }
    }
}
