from side_games.realm.map.moves.making import blank_map, generate_map

__all__ = ["blank_map", "generate_map"]
