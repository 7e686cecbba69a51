package io.github.manarete.internal.cards.text.bind;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The words of one ability that later words could amend. */
final class Amendments {
    private final ForwardReferences references;
    private final Map<Amendment, Offers> offers = new EnumMap<>(Amendment.class);
    private int sentence;

    /** The places in one sentence that could be amended in one way. */
    private record Offers(int sentence, List<ForwardReferences.Site> sites) {}

    Amendments(ForwardReferences references) {
        this.references = references;
    }

    void nextSentence() {

        sentence++;
    }

    /** Whether later words amend the present ones so. */
    boolean offer(Amendment how) {
        ForwardReferences.Site site = references.site(how);
        offers.compute(
                        how,
                        (key, old) -> old == null || old.sentence() != sentence
                                ? new Offers(sentence, new ArrayList<>())
                                : old)
                .sites()
                .add(site);
        return references.isWanted(site);
    }

    /** Amends the latest words that could be amended so. */
    void amendLatest(Amendment how) {
        List<ForwardReferences.Site> sites = sites(how);
        references.want(sites.get(sites.size() - 1));
    }

    /** Amends all such words of the latest sentence that has any. */
    void amendAll(Amendment how) {
        sites(how).forEach(references::want);
    }

    private List<ForwardReferences.Site> sites(Amendment how) {
        Offers latest = offers.get(how);
        if (latest == null) {
            throw new Misreading("there is nothing to amend");
        }
        return latest.sites();
    }
}
