package io.github.manarete.internal.cards.data;

import io.github.manarete.internal.files.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What designers call the fields of a card, in the keys of a set file and the headings of a spreadsheet. */
public final class SetFields {
    /** Scryfall's fields that make no difference to a game, so that a card may be pasted in from there whole. */
    public static final List<String> IGNORED = words("""
            object id oracle_id multiverse_ids mtgo_id mtgo_foil_id arena_id tcgplayer_id tcgplayer_etched_id
            cardmarket_id resource_id lang released_at uri scryfall_uri highres_image image_status image_uris cmc
            color_identity keywords produced_mana all_parts legalities games reserved game_changer foil nonfoil finishes
            oversized promo promo_types reprint variation variation_of set_id set set_name set_type set_uri
            set_search_uri scryfall_set_uri rulings_uri prints_search_uri collector_number digital rarity watermark
            flavor_name flavor_text card_back_id artist artist_id artist_ids illustration_id border_color frame
            frame_effects security_stamp full_art textless booster story_spotlight edhrec_rank penny_rank preview prices
            related_uris purchase_uris printed_name printed_text printed_type_line content_warning""");

    static final String NAME = "name";
    static final String COST = "mana_cost";
    static final String TYPE = "type_line";
    static final String TEXT = "oracle_text";

    /** Each field, and then its other names, the surest first. */
    private static final List<List<String>> FIELDS = Stream.of(
                    "name card_name card_title title card",
                    "mana_cost casting_cost cost mana",
                    "type_line type types card_type card_types",
                    "supertype supertypes",
                    "subtype subtypes creature_type creature_types",
                    "oracle_text rules_text rule_text card_text text rules oracle text_box"
                            + " abilities ability effect effects",
                    "pt power_toughness pow_tou pow_tgh stats",
                    "power pow p",
                    "toughness tough tou tgh t",
                    "loyalty starting_loyalty",
                    "defense defence",
                    "colors color colours colour",
                    "color_indicator colour_indicator indicator",
                    "layout")
            .map(SetFields::words)
            .toList();

    private static final Set<String> NOTES = Stream.concat(IGNORED.stream(), words("""
                    note notes comment comments design_notes designer author creator status flavor flavour flavour_text
                    art image image_url illustrator number no num card_number code card_code slot mv mana_value
                    converted_mana_cost count quantity qty copies tags archetype version date remarks""").stream())
            .map(SetFields::squeezed)
            .collect(Collectors.toUnmodifiableSet());

    private SetFields() {}

    private static List<String> words(String text) {
        return List.of(text.strip().split("\\s+"));
    }

    static String squeezed(String heading) {
        return Spelling.fold(heading).replaceAll("[^\\p{L}\\d]", "");
    }

    /** The field that a heading names, whatever its case, spaces and marks. */
    static Optional<String> field(String heading) {
        String wanted = squeezed(heading);
        return FIELDS.stream()
                .filter(names -> names.stream().anyMatch(name -> squeezed(name).equals(wanted)))
                .map(names -> names.get(0))
                .findFirst();
    }

    /** Of two headings for one field, the lower is the surer. */
    static int rank(String heading) {
        return FIELDS.stream()
                .flatMap(List::stream)
                .map(SetFields::squeezed)
                .toList()
                .indexOf(squeezed(heading));
    }

    /** Whether a heading is known to make no difference to a game. */
    static boolean isNote(String heading) {
        return squeezed(heading).isEmpty() || NOTES.contains(squeezed(heading));
    }

    static String hint(String heading) {
        return Spelling.hint(
                heading,
                FIELDS.stream()
                        .flatMap(List::stream)
                        .filter(name -> name.length() > 3)
                        .toList(),
                "The fields are: " + FIELDS.stream().map(names -> names.get(0)).collect(Collectors.joining(", "))
                        + ", and notes.");
    }
}
