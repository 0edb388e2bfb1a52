"""Writes a workbook without a header row."""

from osgeo import ogr


def workbook(path, sheets):
    with ogr.GetDriverByName("XLSX").CreateDataSource(str(path)) as book:
        for name, rows in sheets.items():
            sheet = book.CreateLayer(name)
            for column in range(max(map(len, rows))):
                sheet.CreateField(ogr.FieldDefn(f"Field{column + 1}"))
            for row in rows:
                feature = ogr.Feature(sheet.GetLayerDefn())
                for column, cell in enumerate(row):
                    feature.SetField(column, str(cell))
                sheet.CreateFeature(feature)
    return path
