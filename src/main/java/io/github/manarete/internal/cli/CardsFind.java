package io.github.manarete.internal.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.catalogue.SimilarLines;
import io.github.manarete.internal.files.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code manarete cards find}. */
@Command(name = "find", description = "List the playable cards whose wording is most like a text.")
final class CardsFind implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private EngineOptions engine = new EngineOptions();

    @Parameters(paramLabel = "TEXT", arity = "1..*", description = "A line of rules text, or some of its words.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--top", paramLabel = "N", description = "How many cards to list. Default: 10.")
    private int top = 10;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, or jsonl for a line a card.")
    private Format format = Format.TEXT;

    private enum Format {
        TEXT,
        JSONL
    }

    CardsFind(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String text = String.join(" ", words);
        if (text.isBlank()) {
            throw new InputException("", "there is no text to look for", "For example: manarete cards find \"scry 2\"");
        }
        if (top < 1) {
            throw new InputException("", "--top is " + top + ", but must be at least 1", "For example: --top 20");
        }
        Catalogue catalogue = engine.catalogue(terminal);
        List<SimilarLines.Match> found =
                new SimilarLines(catalogue).nearest(text).limit(top).toList();
        if (catalogue.data().names().isEmpty()) {
            terminal.warn("Only the cards of DRL were searched. Get card data with: manarete cards update");
        }
        if (found.isEmpty()) {
            terminal.warn("No playable card has any of these words.");
            return ExitStatus.NOT_PASSED;
        }
        found.forEach(match -> terminal.print(format == Format.JSONL ? json(match) : text(match)));
        if (format == Format.TEXT) {
            terminal.print("\nPrint one as DRL with: manarete cards show "
                    + Scaffold.quoted(found.get(0).card()) + " --drl");
        }
        return ExitStatus.OK;
    }

    private static String text(SimilarLines.Match match) {
        return match.card() + "\n    " + match.text();
    }

    private static String json(SimilarLines.Match match) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("name", match.card())
                .put("text", match.text())
                .put("likeness", Math.round(100 * match.likeness()) / 100.0)
                .toString();
    }
}
