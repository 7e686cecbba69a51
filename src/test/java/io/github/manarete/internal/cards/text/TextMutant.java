package io.github.manarete.internal.cards.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A line of card text with one change: the words {@code removed} have given way to {@code inserted}. */
record TextMutant(String before, String removed, String inserted, String after) {
    private static final int CONTEXT = 14;
    private static final String TO_A_STOP = "[^.,:\"•]+";

    /** What is changed. */
    enum Kind {
        CLAUSE(
                change("(?<=^|\\. |• )[A-Z][^.\"•]*\\. | [A-Z](?<=\\. .)[^.\"•]*\\.$", ""),
                change("(, then|,? and|,? or|,? but|, where|, except|, rounded) " + TO_A_STOP, ""),
                change(" (if|unless|for each|as though|rather than|except|before|without) " + TO_A_STOP, ""),
                change("(?<=^|[.,:] )(if|as long as|for each|when you do|otherwise)[^.,:\"•]*, ", ""),
                change("(?<=, )" + TO_A_STOP + ", |, " + TO_A_STOP + "(?=:)", "")),
        QUALIFIER(
                change(" (you|they|an opponent|that player) (don't )?(control|own)s?\\b", ""),
                change(" (with|from|of|in|on|under|that|by|to|other than) " + TO_A_STOP, ""),
                change(" (instead|at random|tapped|face down|alone|only|this way|or (more|less|greater|fewer))\\b", ""),
                change("\\b(other|non[\\w-]+|(un)?tapped|attacking|blocking|legendary|basic|combat|may|up to) ", ""),
                change("\\b(target|additional|first|next|white|blue|black|red|green|colorless|artifact|creature) ", ""),
                change("\\banother\\b", "a")),
        PLAYER(
                change("\\byour\\b", "their", "an opponent's", "its owner's", "that player's", "each player's"),
                change("\\btheir\\b(?! owner| controller)", "your", "an opponent's"),
                change("\\b(its|their) (owner|controller)('s|s')", "your", "their"),
                change("\\b(that|target) (player|opponent)'s", "your"),
                change("\\byou\\b", "they", "that player", "an opponent", "each player"),
                change("\\byou control\\b", "you own", "an opponent controls", "that player controls"),
                change("\\b(they|that player|its controller|an opponent|defending player)\\b(?!')", "you"),
                change("\\bopponent(?=s?\\b)", "player"),
                change("\\bplayer(?=s?\\b)", "opponent"),
                change("\\bowner(?=s?\\b)", "controller"),
                change("\\bcontroller(?=s?\\b)", "owner")),
        NUMBER(
                change("(?<!\\d)[013-9](?!\\d)|\\d\\d+|\\bX\\b", "2"),
                change("(?<!\\d)2(?!\\d)", "3"),
                change("\\b(an?|one|three|four|five|six|seven|eight|nine|ten|that many)\\b", "two"),
                change("\\btwo\\b", "three"),
                change("\\bonce\\b", "twice"),
                change("\\btwice\\b", "three times"),
                change("\\b(first|third)\\b(?! strike)", "second"),
                change("\\bsecond\\b", "third")),
        ZONE(
                change("\\bhand(?=s?\\b)", "graveyard", "library"),
                change("\\bgraveyard(?=s?\\b)", "hand", "library"),
                change("\\blibrary\\b", "hand", "graveyard"),
                change("\\bthe battlefield\\b", "exile", "your graveyard"),
                change("(?<=from |in |into )exile\\b", "your graveyard"),
                change("\\btop\\b", "bottom"),
                change("\\bbottom\\b", "top")),
        DURATION(
                change("\\buntil end of turn\\b", "until your next turn", "until end of combat"),
                change("\\buntil (the end of )?your next turn\\b", "until end of turn"),
                change("\\b(this|each) turn\\b", "this combat", "this game", "until your next turn"),
                change("\\b(this|each) combat\\b", "this turn"),
                change(" (this|each) (turn|combat)\\b| until end of turn\\b", ""),
                change(" (until|for as long as|as long as|during|at the beginning of) " + TO_A_STOP, ""),
                change("(?<=^|[.,:] )(until|for as long as|during) " + TO_A_STOP + ", ", ""),
                change("\\bend step\\b", "upkeep"),
                change("\\b(upkeep|untap step|draw step)\\b", "end step"));

        @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
        private final List<Change> changes;

        Kind(Change... changes) {
            this.changes = List.of(changes);
        }

        /** Every mutant of this kind. Many are not English, and must be refused for that. */
        List<TextMutant> of(String line) {
            List<TextMutant> mutants = new ArrayList<>();
            for (Change change : changes) {
                change.words().matcher(line).results().forEach(match -> change.others().stream()
                        .map(other -> new TextMutant(
                                line.substring(0, match.start()), match.group(), other, line.substring(match.end())))
                        .forEach(mutants::add));
            }
            return mutants;
        }
    }

    private record Change(Pattern words, List<String> others) {}

    private static Change change(String words, String... others) {
        return new Change(
                Pattern.compile(words, Pattern.CASE_INSENSITIVE),
                Stream.of(others).toList());
    }

    String text() {
        String rest = inserted + after;
        boolean capital = Character.isUpperCase(removed.charAt(0)) && !removed.equals("X") && !rest.isEmpty();
        return before + (capital ? Character.toUpperCase(rest.charAt(0)) + rest.substring(1) : rest);
    }

    /** The change with the words next to it. Mutants that share this are likely to try the same wording. */
    String context() {
        return new TextMutant(
                        before.substring(Math.max(0, before.length() - CONTEXT)),
                        removed,
                        inserted,
                        after.substring(0, Math.min(after.length(), CONTEXT)))
                .toString();
    }

    /** As in "Return it to ‹your→their› hand." */
    @Override
    public String toString() {
        return before + "‹" + removed + "→" + inserted + "›" + after;
    }
}
