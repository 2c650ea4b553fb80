public abstract class Arbre {
    boolean enFeu, brule;
    private int duree;

    abstract int type();

    abstract int voisinsNecessaires();

    int dureeDuFeu() {
        return 1;
    }

    void allumer() {
        if (!brule) enFeu = true;
    }

    void etape(int voisins) {
        if (enFeu) {
            duree++;
            if (duree >= dureeDuFeu()) {
                enFeu = false;
                brule = true;
            }
        } else if (voisins >= voisinsNecessaires()) {
            allumer();
        }
    }
}

class Pin extends Arbre {
    int type() { return 1; }
    int voisinsNecessaires() { return 1; }
}

class Chene extends Arbre {
    int type() { return 2; }
    int voisinsNecessaires() { return 2; }
    int dureeDeFeu() { return 2; }
}
