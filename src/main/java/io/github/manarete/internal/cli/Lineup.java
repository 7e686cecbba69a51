package io.github.manarete.internal.cli;

import io.github.manarete.fact.Position;
import io.github.manarete.internal.cards.catalogue.Catalogue;
import io.github.manarete.internal.cards.decks.DeckList;
import io.github.manarete.internal.files.InputException;
import io.github.manarete.internal.files.TextFiles;
import io.github.manarete.internal.host.simulation.Matchup;
import io.github.manarete.internal.host.simulation.SeatStanding;
import io.github.manarete.internal.host.simulation.Standings;
import io.github.manarete.internal.host.simulation.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The decks of a simulation.
 *
 * @param tables the decks of each matchup, by seat
 * @param leftOut the files of a gauntlet that cannot be played
 */
record Lineup(List<List<Lineup.Entrant>> tables, List<String> leftOut) {
    private static final int MOST_IN_GAUNTLET = 1_000;

    record Entrant(Path file, Position.Deck deck) {}

    /** One deck for each seat. Every deck is looked at before any is refused. */
    static Lineup of(List<Path> files, Catalogue cards, Terminal terminal) {
        List<Entrant> seats = new ArrayList<>();
        Map<Path, InputException> refused = new LinkedHashMap<>();
        for (int seat = 0; seat < files.size(); seat++) {
            try {
                seats.add(read(files.get(seat), seat + 1, cards, terminal));
            } catch (InputException e) {
                refused.put(files.get(seat), e);
            }
        }
        if (!refused.isEmpty()) {
            InputException first = refused.values().iterator().next();
            refused.values().stream().skip(1).forEach(first::addSuppressed);
            throw first;
        }
        return new Lineup(List.of(seats), List.of());
    }

    /** One deck against each of a folder's. A folder may hold other files too, so those are only left out. */
    static Lineup gauntlet(Path file, Path folder, Catalogue cards, Terminal terminal) {
        Entrant tested = read(file, 1, cards, terminal);
        List<List<Entrant>> tables = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (Path other : filesIn(folder)) {
            try {
                tables.add(List.of(tested, read(other, 2, cards, terminal)));
            } catch (InputException e) {
                terminal.warn(e);
                terminal.warn(other + " is left out of the gauntlet.");
                leftOut.add(other.toString());
            }
        }
        if (tables.isEmpty()) {
            throw new InputException(
                    folder.toString(),
                    "this folder has no deck that can be played",
                    "Put a deck list in it for each opponent.");
        }
        return new Lineup(tables, leftOut);
    }

    private static List<Path> filesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw Files.exists(folder)
                    ? new InputException(
                            folder.toString(), "this is a file, not a folder", "Give --gauntlet a folder of decks.")
                    : TextFiles.missing(folder);
        }
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(file -> !Files.isDirectory(file))
                    // Editors and file managers leave these behind.
                    .filter(file -> !String.valueOf(file.getFileName()).matches("\\..*|.*~"))
                    .limit(MOST_IN_GAUNTLET + 1)
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
            if (files.size() > MOST_IN_GAUNTLET) {
                throw new InputException(
                        folder.toString(),
                        "a gauntlet has at most " + MOST_IN_GAUNTLET + " files",
                        "Split the folder.");
            }
            return files;
        } catch (IOException e) {
            throw new InputException(folder.toString(), 0, 0, "cannot read this folder", "Check its permissions.", e);
        }
    }

    private static Entrant read(Path file, int seat, Catalogue cards, Terminal terminal) {
        DeckList list = DeckList.read(file, cards);
        Position.Deck deck = list.deck("player " + seat);
        list.leftOut().forEach(note -> terminal.warn(file + ": " + note));
        return new Entrant(file, deck);
    }

    List<Position.Deck> decks(long game) {
        return tables.get(Standings.matchupOf(game, tables.size())).stream()
                .map(Entrant::deck)
                .toList();
    }

    /** Before any game. */
    List<Matchup> matchups(List<Strategy> players) {
        return tables.stream()
                .map(table -> Matchup.of(IntStream.range(0, table.size())
                        .mapToObj(seat -> SeatStanding.of(
                                table.get(seat).file().toString(),
                                table.get(seat).deck(),
                                players.get(seat)))
                        .toList()))
                .toList();
    }
}
