"""The named houses, in the order that they are built."""

from tapdeck.games.idle_house_build.models.blueprint import homes, landmarks

DESIGNS = (
    homes.hut(),
    homes.cottage(),
    homes.chalet(),
    homes.farm(),
    homes.windmill(),
    homes.canal_houses(),
    homes.lighthouse(),
    homes.villa(),
    homes.manor(),
    landmarks.pagoda(),
    landmarks.observatory(),
    landmarks.town_hall(),
    landmarks.grand_hotel(),
    landmarks.chateau(),
    landmarks.palace(),
    landmarks.castle(),
)
