package io.github.manarete.internal.oracle.grammar;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an ability has mentioned so far, and which of it a pronoun means. The latest spoken of comes last. */
public final class Mentions {
    private final List<Entry> entries = new ArrayList<>();
    private int time;
    private int clauseBegan;
    private int unmovedSince;
    private final Script script;

    private static final class Entry {
        private final int born;
        private Mention mention;
        private Runnable onUse;
        private int touched;
        /** What it was before the move that made it. */
        @Nullable
        Mention unmoved;
        /** What it was before it was noted, and the block of instructions that noted it. */
        @Nullable
        Mention unnoted;

        Script.@Nullable Block notedIn;

        Entry(Mention mention, Runnable onUse, int born) {
            this.mention = mention;
            this.onUse = onUse;
            this.born = born;
            this.touched = born;
        }
    }

    Mentions(Script script) {
        this.script = script;
    }

    /** A mention in place of another, and what to do when a word refers to it. */
    record Restated(Mention mention, Runnable onUse) {}

    /** A new clause begins; what was mentioned before is now old. */
    public void nextClause() {
        clauseBegan = now();
    }

    /** A mark between what has been said and what will be. */
    public int now() {
        return ++time;
    }

    public Mention add(Mention mention) {
        return add(mention, () -> {});
    }

    /** Adds a mention; the action runs whenever a later word refers to it. */
    public Mention add(Mention mention, Runnable onUse) {
        entries.add(new Entry(mention, onUse, now()));
        return mention;
    }

    /** Adds what an earlier mention becomes by a move. */
    void addMoved(Mention before, Mention after, Runnable onUse) {
        add(after, onUse);
        entries.get(entries.size() - 1).unmoved = before;
    }

    /** Words that come later in the text, but are settled before the moves that were named after a mark. */
    public <T> T beforeMoves(int mark, Supplier<T> words) {
        int outer = unmovedSince;
        unmovedSince = mark;
        T meaning = words.get();
        unmovedSince = outer;
        return meaning;
    }

    /** Words that leave nothing for a pronoun to mean, as those of an amount or a duration do. */
    public <T> T aside(Supplier<T> words) {
        return aside(words, true);
    }

    /** Words that leave nothing at all, as those of one mode do for the others. */
    public <T> T apart(Supplier<T> words) {
        return aside(words, false);
    }

    private <T> T aside(Supplier<T> words, boolean keepsPlayers) {
        int mark = now();
        List<Entry> before = List.copyOf(entries);
        int[] touched = before.stream().mapToInt(entry -> entry.touched).toArray();
        T meaning = words.get();
        // A target player stays known.
        entries.removeIf(entry -> entry.born < mark
                || entry.mention.role() != Mention.Role.TARGET
                || entry.mention.mayBeObject()
                || !keepsPlayers);
        List<Entry> players = List.copyOf(entries);
        entries.clear();
        entries.addAll(before);
        entries.addAll(players);
        IntStream.range(0, touched.length).forEach(place -> before.get(place).touched = touched[place]);
        return meaning;
    }

    /** Forgets the mentions made after a mark that pass the test. */
    public void forget(int mark, Predicate<Mention> test) {
        entries.removeIf(entry -> entry.born > mark && test.test(entry.mention));
    }

    /** A pronoun does not mean this mention for as long as there is any other. */
    public void forgetSelf(Mention mention) {
        entries.stream()
                .filter(entry -> entry.mention.equals(mention))
                .findFirst()
                .ifPresent(entry -> {
                    entries.remove(entry);
                    entries.add(0, entry);
                });
    }

    /** Any word that refers to one of the mentions made after a mark is a misreading. */
    public void spoil(int mark, Predicate<Mention> test, String why) {
        spoil(mark, test, () -> false, why);
    }

    /** The same, except for words that are read while the excuse holds. */
    public void spoil(int mark, Predicate<Mention> test, BooleanSupplier excuse, String why) {
        entries.stream()
                .filter(entry -> entry.born > mark && test.test(entry.mention))
                .forEach(entry -> {
                    Runnable usual = entry.onUse;
                    entry.onUse = () -> {
                        Misreading.unless(excuse.getAsBoolean(), why);
                        usual.run();
                    };
                });
    }

    /** Changes the mentions that pass the test. */
    void restate(Predicate<Mention> test, Function<Mention, Restated> change) {
        for (Entry entry : entries) {
            if (test.test(entry.mention)) {
                Restated restated = change.apply(entry.mention);
                Runnable earlier = entry.onUse;
                if (!script.block().equals(entry.notedIn)) {
                    entry.unnoted = entry.mention;
                    entry.notedIn = script.block();
                }
                entry.mention = restated.mention();
                entry.onUse = () -> {
                    earlier.run();
                    restated.onUse().run();
                };
            }
        }
    }

    /** The latest mention that passes the test, which is thereby spoken of again. */
    public Optional<Mention> latest(Predicate<Mention> test) {
        return find(entry -> test.test(entry.mention));
    }

    /** The latest that passes the test, which there must be. */
    public Mention required(Predicate<Mention> test) {
        return latest(test).orElseThrow(() -> new Misreading("nothing of that kind was mentioned"));
    }

    /** The latest of an earlier clause or, failing that, of this one, whose subject would be called "itself". */
    public Optional<Mention> earlier(Predicate<Mention> test) {
        return find(entry -> entry.touched < clauseBegan && test.test(entry.mention))
                .or(() -> latest(test));
    }

    /** Looks, latest first, without counting as a use. */
    public Stream<Mention> all() {
        return IntStream.range(0, entries.size()).mapToObj(place -> entries.get(entries.size() - 1 - place).mention);
    }

    private Optional<Mention> find(Predicate<Entry> test) {
        for (int place = entries.size() - 1; place >= 0; place--) {
            Entry entry = entries.get(place);
            if (test.test(entry)) {
                entry.onUse.run();
                entry.touched = now();
                entries.add(entries.remove(place));
                return Optional.of(atThisTime(entry));
            }
        }
        return Optional.empty();
    }

    private Mention atThisTime(Entry entry) {
        if (entry.unmoved != null && unmovedSince > 0 && entry.born > unmovedSince) {
            return entry.unmoved;
        }
        // Targets are chosen before any instruction of their block has noted anything.
        return entry.unnoted != null && script.isAnnouncing() && script.block().equals(entry.notedIn)
                ? entry.unnoted
                : entry.mention;
    }

    boolean bornBefore(int mark, Mention mention) {
        return entries.stream()
                .anyMatch(entry -> entry.born < mark && entry.mention.known().equals(mention.known()));
    }
}
