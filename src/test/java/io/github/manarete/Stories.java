package io.github.manarete;

import static io.github.manarete.Tables.ANN;
import static io.github.manarete.Tables.BEN;
import static io.github.manarete.fact.Zone.BATTLEFIELD;
import static io.github.manarete.fact.Zone.EXILE;
import static io.github.manarete.fact.Zone.GRAVEYARD;
import static io.github.manarete.fact.Zone.HAND;
import static io.github.manarete.fact.Zone.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.manarete.fact.GameObject;
import io.github.manarete.fact.Step;
import io.github.manarete.fact.Zone;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/**
 * Games with cards that are compiled from text. A release saved each at every question, and those files hold pieces of
 * what its compiler made, beside references to what today's makes. So the moves of a story never change.
 */
final class Stories {
    static final Path FOLDER = Path.of("src/test/resources/stored/compiled-1");
    static final Engine ENGINE =
            Engine.builder().cards(FOLDER.resolve("cards.jsonl")).build();

    private static final String MOUSE = "Field Mouse";
    private static final String OX = "Pond Ox";
    private static final String CRAB = "Dune Crab";
    private static final String END = "Sudden End";
    private static final String COAL = "Hot Coal";

    private Stories() {}

    /** Writes a file for each story into the folder given. A line is the number of moves made, a tab, and the game. */
    public static void main(String[] arguments) throws IOException {
        for (Story story : all()) {
            List<String> lines = new ArrayList<>();
            try (Game game = story.start()) {
                story.playOn(game, 0, made -> lines.add(made + "\t" + game.toJson()));
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(story.toString(), e);
            }
            try (Writer out = new OutputStreamWriter(
                    new GZIPOutputStream(Files.newOutputStream(Path.of(arguments[0], story + ".tsv.gz"))),
                    StandardCharsets.UTF_8)) {
                out.write(String.join("", lines));
            }
        }
    }

    static List<Story> all() {
        return Stream.of(casting(), resolving(), delayed(), linked(), copies(), faceDown(), remembered())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Story> casting() {
        return List.of(
                story("modes-targets-and-x", "Forked Verdict")
                        .with(BEN, BATTLEFIELD, "Tin Cup")
                        .cast("Forked Verdict", "mode 1", "mode 2", "4", OX, "Ben")
                        .expect(life(20, 24).andThen(in(GRAVEYARD, "Forked Verdict", OX))),
                story("sacrifice-and-kicker", "Ox Toss")
                        .with(ANN, BATTLEFIELD, "Gate Herald")
                        .cast("Ox Toss", "1", "Ben", "Gate Herald")
                        .expect(life(27, 18).andThen(in(GRAVEYARD, "Ox Toss", "Gate Herald"))),
                story("kicked-permanent", "Eager Page").cast("Eager Page", "1").expect(life(23, 20)),
                story("mana-ability", "Plain Prayer")
                        .with(ANN, BATTLEFIELD, "Prism Shard")
                        .cast("Plain Prayer")
                        .expect(life(25, 20)));
    }

    private static List<Story> resolving() {
        return List.of(
                story("notes-of-earlier-instructions", "Grim Audit", "Tin Cup", COAL)
                        .cast("Grim Audit", CRAB, "yes", "Tin Cup")
                        .expect(life(25, 17).andThen(in(GRAVEYARD, "Grim Audit", CRAB, "Tin Cup"))),
                story("branch-not-taken", "Grim Audit", "Tin Cup")
                        .cast("Grim Audit", OX, "no")
                        .expect(life(24, 20).andThen(in(GRAVEYARD, "Grim Audit", OX))),
                story("the-rest", "Sift the Silt")
                        .with(ANN, LIBRARY, OX, CRAB, "Tin Cup", COAL, END)
                        .cast("Sift the Silt", CRAB)
                        .expect(in(HAND, CRAB).andThen(in(GRAVEYARD, "Sift the Silt", OX, "Tin Cup"))),
                story("each-player-this-way", "Common Tithe")
                        .with(ANN, BATTLEFIELD, "Gate Herald")
                        .cast("Common Tithe", MOUSE, CRAB)
                        .expect(life(24, 20).andThen(in(GRAVEYARD, "Common Tithe", MOUSE, CRAB))),
                story("replacements-in-order", COAL)
                        .with(ANN, BATTLEFIELD, "Bellows", "Kindling", "Tinder")
                        .cast(COAL, "Ben", "Tinder", "Bellows")
                        .expect(life(21, 20 - ((3 + 2) * 2 + 1))),
                story("granted-ability", "Borrowed Sting")
                        .cast("Borrowed Sting", MOUSE)
                        .activate(MOUSE, 0, "Ben")
                        .expect(life(20, 17)));
    }

    private static List<Story> delayed() {
        return List.of(
                story("delayed-return", "Short Errand")
                        .cast("Short Errand", OX)
                        .expect(in(EXILE, OX))
                        .until(3, Step.END)
                        .expect(in(EXILE).andThen(size(OX, 5, 6)).andThen(controls(BEN, OX))),
                story("delayed-sacrifice-of-a-token", "Brief Guest")
                        .cast("Brief Guest")
                        .expect(life(20, 20))
                        .until(3, Step.END)
                        .expect(life(26, 20)),
                story("delayed-when-it-dies", "Last Wager", END, END)
                        .cast("Last Wager", OX)
                        .cast(END, CRAB)
                        .expect(life(20, 20).andThen(size(OX, 4, 4)))
                        .cast(END, OX)
                        .expect(life(25, 20)));
    }

    private static List<Story> linked() {
        return List.of(
                story("linked-exile", "Quiet Cell", END)
                        .with(BEN, EXILE, "Tin Cup")
                        .cast("Quiet Cell", OX)
                        .expect(in(EXILE, "Tin Cup", OX))
                        .cast(END, "Quiet Cell")
                        .expect(in(EXILE, "Tin Cup").andThen(controls(BEN, OX))),
                story("exile-until", "Stern Usher", END)
                        .cast("Stern Usher", CRAB)
                        .expect(in(EXILE, CRAB))
                        .cast(END, "Stern Usher")
                        .expect(in(EXILE).andThen(controls(BEN, CRAB))),
                story("exiled-with-it")
                        .with(ANN, BATTLEFIELD, "Deep Locker")
                        .with(BEN, GRAVEYARD, "Eager Page", "Spent Ram", "Shy Lurker")
                        .with(BEN, EXILE, "Tally Clerk")
                        .activate("Deep Locker", 1, "Eager Page")
                        .activate("Deep Locker", 1, "Shy Lurker")
                        .activate("Deep Locker", 2)
                        .expect(in(EXILE, "Tally Clerk")
                                .andThen(controls(ANN, "Eager Page"))
                                .andThen(controls(ANN, "Shy Lurker"))),
                story("chosen-type-color-and-player", "Herd Banner", "Dyed Banner", "Grudge Stone")
                        .cast("Herd Banner", "Ox")
                        .cast("Dyed Banner", "blue")
                        .cast("Grudge Stone", "Ben")
                        .activate("Grudge Stone", 2)
                        .expect(life(20, 18)
                                .andThen(size(OX, 5, 6))
                                .andThen(size(CRAB, 2, 8))
                                .andThen(size(MOUSE, 1, 1))));
    }

    private static List<Story> copies() {
        return List.of(
                story("entering-as-a-copy", "Wax Double", COAL)
                        .with(BEN, BATTLEFIELD, "Twice Herald")
                        .cast("Wax Double", "yes", "Twice Herald")
                        .expect(life(22, 20).andThen(size("Wax Double", 2, 2)))
                        .cast(COAL, "Ben")
                        .expect(life(25, 17)),
                story("token-copy", "Cast in Clay")
                        .with(BEN, BATTLEFIELD, "Gate Herald")
                        .cast("Cast in Clay", "Gate Herald")
                        .expect(life(21, 20))
                        .activate("Gate Herald", 2)
                        .expect(game -> assertThat(game.board().in(BATTLEFIELD))
                                .filteredOn(object -> object.name().equals("Gate Herald"))
                                .extracting(GameObject::power)
                                .containsExactlyInAnyOrder(2, 6)),
                story("copy-of-a-spell", COAL, "Second Voice")
                        .cast(COAL, "Ben")
                        .respond("Second Voice", COAL, "yes", MOUSE)
                        .expect(life(22, 17).andThen(in(GRAVEYARD, COAL, "Second Voice", MOUSE))));
    }

    private static List<Story> faceDown() {
        return List.of(
                story("morph", "Shy Lurker")
                        .cast("Shy Lurker", "morph")
                        .expect(size("Shy Lurker", 2, 2))
                        .activate("Shy Lurker", 0, "Ben")
                        .expect(life(20, 16).andThen(size("Shy Lurker", 4, 6))),
                story("manifest", "Blind Muster")
                        .with(ANN, LIBRARY, "Spent Ram", COAL)
                        .cast("Blind Muster")
                        .expect(size("Spent Ram", 3, 3))
                        .activate("Spent Ram", 0)
                        .expect(size("Spent Ram", 2, 2)),
                story("foretell", "Slow Omen")
                        .with(ANN, LIBRARY, COAL, COAL)
                        .with(BEN, LIBRARY, COAL, COAL)
                        .activate("Slow Omen", 2)
                        .expect(in(EXILE, "Slow Omen"))
                        .until(5, Step.MAIN1)
                        .cast("Slow Omen", "foretell")
                        .expect(life(28, 20)
                                .andThen(game -> assertThat(game.board().in(BATTLEFIELD))
                                        .filteredOn(land ->
                                                game.board().status(land.id()).tapped())
                                        .hasSize(1))));
    }

    private static List<Story> remembered() {
        return List.of(
                story("once-each-turn", "Tin Cup", "Tin Cup")
                        .with(ANN, BATTLEFIELD, "Tally Clerk")
                        .cast("Tin Cup")
                        .activate("Tally Clerk", 2, "Ben")
                        .cast("Tin Cup")
                        .expect(life(30, 19).andThen(spent("Tally Clerk", 2))),
                story("modes-already-chosen", "Tin Cup", "Tin Cup")
                        .with(ANN, BATTLEFIELD, "Fickle Host")
                        .cast("Tin Cup", "mode 1")
                        .cast("Tin Cup", "mode 1", "mode 2")
                        .expect(life(120, 15)),
                story("once-for-good")
                        .with(ANN, BATTLEFIELD, "Spent Ram")
                        .activate("Spent Ram", 1)
                        .activate("Spent Ram", 2)
                        .activate("Spent Ram", 2)
                        .expect(size("Spent Ram", 6, 6).andThen(spent("Spent Ram", 1))));
    }

    /** Ann has these cards in her hand and a Mouse, and Ben has an Ox and a Crab. */
    private static Story story(String name, String... hand) {
        return new Story(name, ENGINE)
                .with(ANN, BATTLEFIELD, MOUSE)
                .with(BEN, BATTLEFIELD, OX, CRAB)
                .with(ANN, HAND, hand);
    }

    private static Consumer<Game> life(int ann, int ben) {
        return game -> assertThat(List.of(
                        game.board().player(ANN).life(),
                        game.board().player(BEN).life()))
                .as("life")
                .containsExactly(ann, ben);
    }

    private static Consumer<Game> in(Zone zone, String... cards) {
        return game -> assertThat(game.board().in(zone).stream().map(Story::label))
                .as(zone.name())
                .containsExactlyInAnyOrder(cards);
    }

    private static Consumer<Game> size(String card, int power, int toughness) {
        return game -> assertThat(permanent(game, card))
                .extracting(GameObject::power, GameObject::toughness)
                .containsExactly(power, toughness);
    }

    private static Consumer<Game> controls(int player, String card) {
        return game -> assertThat(permanent(game, card).controller()).as(card).isEqualTo(player);
    }

    private static Consumer<Game> spent(String card, int line) {
        return game -> assertThat(Story.activations(game, card, line)).isEmpty();
    }

    private static GameObject permanent(Game game, String card) {
        return game.board().in(BATTLEFIELD).stream()
                .filter(object -> Story.label(object).equals(card))
                .findFirst()
                .orElseThrow(() -> new AssertionError(card + " is not on the battlefield"));
    }
}
