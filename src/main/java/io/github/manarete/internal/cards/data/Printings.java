package io.github.manarete.internal.cards.data;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells real cards from those that may have borrowed their names, in either provider's words. */
final class Printings {
    /** MTGJSON's AtomicCards has no promo types, so there a playtest card shows only by where it was printed. */
    private static final Set<String> PLAYTEST_SETS = Set.of("CMB1", "CMB2", "MB2", "UNK");

    private Printings() {}

    static boolean isPlaytest(RecordFields record) {
        List<String> sets = record.words("printings");
        return record.lists("promo_types", "playtest")
                || record.lists("promoTypes", "playtest")
                || (!sets.isEmpty() && PLAYTEST_SETS.containsAll(sets) && !isLegalSomewhere(record));
    }

    /** Whether it is from a set that is not meant seriously, and no format has it. */
    static boolean isFunny(RecordFields record) {
        return (record.node().path("isFunny").asBoolean()
                        || record.node().path("set_type").asText().equals("funny"))
                && !isLegalSomewhere(record);
    }

    private static boolean isLegalSomewhere(RecordFields record) {
        return record.words("legalities").stream()
                .anyMatch(word -> word.toLowerCase(Locale.ROOT).matches("legal|restricted"));
    }
}
