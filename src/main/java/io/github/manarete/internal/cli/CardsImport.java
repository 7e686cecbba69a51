package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.data.CardFile;
import io.github.manarete.internal.cards.data.CardSource;
import io.github.manarete.internal.cards.data.CardStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code manarete cards import}. */
@Command(name = "import", description = "Keep the cards of Scryfall or MTGJSON files, in place of any kept before.")
final class CardsImport implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Of two cards with one name, the later counts.")
    private List<Path> files = new ArrayList<>();

    CardsImport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return keep(terminal, files.stream().map(CardFile::read).toList());
    }

    static int keep(Terminal terminal, List<CardFile> read) {
        read.forEach(CardFile::requireWhole);
        read.forEach(file -> file.warnings().forEach(terminal::warn));
        CardSource cards = CardFile.cardsOf(read);
        Path store = CardStore.usualFile();
        CardStore.write(store, cards);
        long count = cards.all().count();
        terminal.print(String.format(Locale.ROOT, "Kept %,d card%s in %s", count, count == 1 ? "" : "s", store));
        return ExitStatus.OK;
    }
}
