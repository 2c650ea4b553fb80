package gridplay;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Chooses where to click: among the many things of one size, whatever they stand for. */
final class Aim {
    /** A line of a grid has at least this many things on it, and a grid as many lines each way. */
    private static final int LEAST_IN_LINE = 3;
    private static final int LEAST_SIDE = 5;

    private Aim() {}

    static boolean seesGrid(Scene scene) {
        return crossingsOf(familyIn(scene)).size() >= LEAST_IN_LINE * LEAST_IN_LINE;
    }

    /** One spot of each common look comes first, so that every kind of cell gets a click. */
    static List<Point> choose(Scene scene, int count, Random random) {
        List<Thing> family = familyIn(scene);
        List<Point> spots = seesGrid(scene) ? crossingsOf(family) : aroundMiddle(scene);
        Collections.shuffle(spots, random);
        Map<String, List<Point>> byLook = new LinkedHashMap<>();
        for (Point spot : spots) {
            byLook.computeIfAbsent(lookAt(scene, spot, family), look -> new ArrayList<>())
                    .add(spot);
        }
        List<Point> chosen = byLook.values().stream()
                .sorted((one, other) -> other.size() - one.size())
                .limit(LEAST_IN_LINE)
                .map(alike -> alike.get(0))
                .collect(Collectors.toList());
        spots.removeAll(chosen);
        chosen.addAll(spots);
        return chosen.subList(0, Math.min(count, chosen.size()));
    }

    /** The most things that are of one kind and, but for rounding, of one size. */
    private static List<Thing> familyIn(Scene scene) {
        List<Thing> best = new ArrayList<>();
        long mostPlaces = 0;
        Map<String, Thing> sizes = new LinkedHashMap<>();
        for (Thing thing : scene.things) sizes.put(thing.kind + thing.box.getSize(), thing);
        for (Thing model : sizes.values()) {
            if (Math.min(model.box.width, model.box.height) < LEAST_SIDE) continue;
            List<Thing> family = scene.things.stream()
                    .filter(thing -> thing.kind.equals(model.kind)
                            && Math.abs(thing.box.width - model.box.width) <= 1
                            && Math.abs(thing.box.height - model.box.height) <= 1)
                    .collect(Collectors.toList());
            long places = family.stream().map(Thing::centre).distinct().count();
            if (places > mostPlaces) {
                best = family;
                mostPlaces = places;
            }
        }
        return best;
    }

    /** Where the family's columns cross its rows. That takes in the cells with nothing in them. */
    private static List<Point> crossingsOf(List<Thing> family) {
        List<Point> crossings = new ArrayList<>();
        for (int y : linesOf(family, thing -> thing.centre().y)) {
            for (int x : linesOf(family, thing -> thing.centre().x)) crossings.add(new Point(x, y));
        }
        return crossings;
    }

    private static List<Integer> linesOf(List<Thing> family, ToIntFunction<Thing> place) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (Thing thing : family) counts.merge(place.applyAsInt(thing), 1, Integer::sum);
        counts.values().removeIf(count -> count < LEAST_IN_LINE);
        return new ArrayList<>(counts.keySet());
    }

    /** For a window that is one flat image, where only a person can tell what a click did. */
    private static List<Point> aroundMiddle(Scene scene) {
        List<Point> spots = new ArrayList<>();
        for (int step = 0; step < LEAST_IN_LINE; step++) {
            spots.add(new Point(
                    scene.size.width * (4 + 2 * step) / 16,
                    scene.size.height * (9 - 2 * step) / 16));
        }
        return spots;
    }

    private static String lookAt(Scene scene, Point spot, List<Thing> family) {
        Rectangle cell = new Rectangle(spot);
        if (!family.isEmpty()) cell.grow(family.get(0).box.width / 2, family.get(0).box.height / 2);
        return scene.things.stream()
                .filter(thing -> cell.contains(thing.centre()))
                .map(thing -> thing.kind + thing.paint + thing.text)
                .collect(Collectors.joining(" "));
    }
}
