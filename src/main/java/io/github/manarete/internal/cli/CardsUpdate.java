package io.github.manarete.internal.cli;

import io.github.manarete.internal.cards.data.CardFile;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code manarete cards update}. */
@Command(name = "update", description = "Download today's cards from Scryfall, in place of any kept before.")
final class CardsUpdate implements Callable<Integer>, Download.Watcher {
    private static final int MEGABYTE = 1_000_000;

    private final Terminal terminal;
    private long shown = -1;

    @Option(names = "--from", paramLabel = "URL", description = "A mirror's address, in place of ${DEFAULT-VALUE}.")
    private URI index = URI.create("https://api.scryfall.com/bulk-data/oracle-cards");

    CardsUpdate(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        String version = Objects.requireNonNullElse(getClass().getPackage().getImplementationVersion(), "dev");
        terminal.warn("Asking " + index);
        CardFile cards;
        try {
            cards = new Download("Manarete/" + version, this).fetch(index);
        } finally {
            if (shown >= 0 && terminal.interactive()) {
                terminal.err().println();
            }
        }
        return CardsImport.keep(terminal, List.of(cards));
    }

    @Override
    public void received(long bytes, long total) {
        long step = bytes / (terminal.interactive() ? MEGABYTE / 10 : 5 * MEGABYTE);
        if (step > shown) {
            shown = step;
            String text = "Downloaded " + megabytes(bytes) + (total < 0 ? "" : " of " + megabytes(total)) + " MB";
            if (terminal.interactive()) {
                terminal.err().append('\r').append(text).flush();
            } else {
                terminal.warn(text);
            }
        }
    }

    private static String megabytes(long bytes) {
        return String.format(Locale.ROOT, "%.1f", (double) bytes / MEGABYTE);
    }

    @Override
    public void pause(Duration time) throws InterruptedException {
        terminal.warn("The server has had too many requests. Waiting " + time.toSeconds() + " seconds.");
        Thread.sleep(time.toMillis());
    }
}
