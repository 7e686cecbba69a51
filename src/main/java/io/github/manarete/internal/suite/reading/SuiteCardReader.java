package io.github.manarete.internal.suite.reading;

import io.github.manarete.internal.files.yaml.Fields;
import io.github.manarete.internal.files.yaml.Node;
import io.github.manarete.internal.files.yaml.Values;
import java.util.List;

/** Reads an item of a suite's {@code cards}. */
final class SuiteCardReader {
    /** Fields that make no difference to a game, so that a card may be pasted in from Scryfall whole. */
    private static final List<String> IGNORED = Keys.of("""
            object id oracle_id multiverse_ids mtgo_id mtgo_foil_id arena_id tcgplayer_id tcgplayer_etched_id
            cardmarket_id resource_id lang released_at uri scryfall_uri highres_image image_status image_uris cmc
            color_identity keywords produced_mana all_parts legalities games reserved game_changer foil nonfoil finishes
            oversized promo promo_types reprint variation variation_of set_id set set_name set_type set_uri
            set_search_uri scryfall_set_uri rulings_uri prints_search_uri collector_number digital rarity watermark
            flavor_name flavor_text card_back_id artist artist_id artist_ids illustration_id border_color frame
            frame_effects security_stamp full_art textless booster story_spotlight edhrec_rank penny_rank preview prices
            related_uris purchase_uris printed_name printed_text printed_type_line content_warning""");

    private static final List<String> FACE = Keys.join(Keys.CARD_FACE, IGNORED);
    private static final List<String> CARD = Keys.join(Keys.CARD, IGNORED);

    private SuiteCardReader() {}

    static SuiteCard read(Node node) {
        Fields card = new Fields(node, "a card", CARD);
        List<SuiteCard.Face> faces = card.or(
                "card_faces", list -> Values.list(list, face -> face(new Fields(face, "a face", FACE))), List.of());
        return new SuiteCard(
                node.line(),
                Values.text(card.required("name")),
                card.or("layout", Values::text, faces.size() > 1 ? "transform" : "normal"),
                faces.isEmpty() ? List.of(face(card)) : faces);
    }

    private static SuiteCard.Face face(Fields face) {
        return new SuiteCard.Face(
                Values.text(face.required("name")),
                face.or("mana_cost", Values::anyText, ""),
                Values.text(face.required("type_line")),
                face.or("oracle_text", Values::anyText, ""),
                face.or("power", Values::anyText, ""),
                face.or("toughness", Values::anyText, ""),
                face.or("loyalty", Values::anyText, ""),
                face.or("defense", Values::anyText, ""),
                face.orNull(
                        face.states("colors") ? "colors" : "color_indicator", node -> Values.list(node, Values::text)));
    }
}
