package io.github.manarete.internal.cli;

import picocli.CommandLine.Command;

/** {@code manarete cards}. */
@Command(
        name = "cards",
        description = "Get card data, and see how cards are read.",
        subcommands = {
            CardsImport.class,
            CardsUpdate.class,
            CardsShow.class,
            CardsFind.class,
            CardsCoverage.class,
        })
final class CardsCommand {}
