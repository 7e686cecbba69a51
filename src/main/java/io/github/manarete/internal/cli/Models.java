package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.SimilarLines;
import io.github.manarete.internal.cards.drl.CardDrl;
import io.github.manarete.internal.cards.text.Reading;
import io.github.manarete.internal.host.rulebook.Rulebook;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LongestCommonSubsequence;

/** Cards to copy from, for {@code manarete new}. */
final class Models {
    private static final int SHOWN = 3;

    /** Below this, two lines have little more in common than any two have. */
    private static final double LEAST_LIKENESS = 0.1;

    private final Catalogue catalogue;
    private final SimilarLines similar;
    private final CardDrl writer;

    Models(Rulebook rulebook) {
        catalogue = rulebook.catalogue();
        similar = new SimilarLines(catalogue);
        writer = new CardDrl(catalogue.compiler().glossary(), rulebook.rules().rules());
    }

    String whole(Reading card) {
        return writer.file(card);
    }

    /** The nearest lines that do play, each with its abilities in DRL; empty if there are none. */
    String nearest(String text) {
        return similar.nearest(text)
                .takeWhile(match -> match.likeness() >= LEAST_LIKENESS)
                .limit(SHOWN)
                .map(match -> "\nLike " + match.card() + ": " + match.text() + "\n"
                        + lineOf(match)
                                .flatMap(writer::abilities)
                                .map(code -> "    " + code + "\n")
                                .orElse(""))
                .collect(Collectors.joining());
    }

    /** A spell's paragraphs make one line, and a label of DRL may be worded otherwise. */
    private Optional<Reading.Line> lineOf(SimilarLines.Match match) {
        LongestCommonSubsequence common = new LongestCommonSubsequence();
        return catalogue
                .defined(match.card())
                .map(catalogue::read)
                .or(() -> catalogue.data().find(match.card()).map(catalogue::read))
                .flatMap(card -> card.lines().stream()
                        .max(Comparator.<Reading.Line>comparingInt(line -> common.apply(line.text(), match.text()))
                                .thenComparingInt(line -> -line.text().length())));
    }
}
