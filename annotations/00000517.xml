<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Masanın üzerindeki telefon daha önce hiç duymadığınız bir sesle ötüyor</Text><BeginOffset>47</BeginOffset><EndOffset>117</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekrana bakıyorsunuz, ne olduğunu anlamaya çalışıyorsunuz ve altı yedi saniye sonra avize sallanmaya başlıyor</Text><BeginOffset>119</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ekrana bakıyorsunuz</Text><BeginOffset>119</BeginOffset><EndOffset>138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ne olduğunu anlamaya çalışıyorsunuz</Text><BeginOffset>140</BeginOffset><EndOffset>175</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>176</BeginOffset><EndOffset>178</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekrana bakıyorsunuz, ne olduğunu anlamaya çalışıyorsunuz</Text><BeginOffset>119</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yedi saniye sonra avize sallanmaya başlıyor</Text><BeginOffset>179</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>altı yedi saniye sonra</Text><BeginOffset>179</BeginOffset><EndOffset>201</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ekrana bakıyorsunuz, ne olduğunu anlamaya çalışıyorsunuz</Text><BeginOffset>119</BeginOffset><EndOffset>175</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve</Text><BeginOffset>176</BeginOffset><EndOffset>178</EndOffset></Span><Span><Text>avize sallanmaya başlıyor</Text><BeginOffset>202</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Masanın üzerindeki telefon daha önce hiç duymadığınız bir sesle ötüyor. Ekrana bakıyorsunuz, ne olduğunu anlamaya çalışıyorsunuz ve altı yedi saniye sonra avize sallanmaya başlıyor</Text><BeginOffset>47</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu yaşayanların çoğu, depremlerin artık önceden bilinebildiğini düşünüyor</Text><BeginOffset>229</BeginOffset><EndOffset>304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>306</BeginOffset><EndOffset>310</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu yaşayanların çoğu, depremlerin artık önceden bilinebildiğini düşünüyor</Text><BeginOffset>229</BeginOffset><EndOffset>304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ortada bir kehanet yok</Text><BeginOffset>311</BeginOffset><EndOffset>333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Oysa ortada bir kehanet yok</Text><BeginOffset>306</BeginOffset><EndOffset>333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonunuz çaldığında deprem çoktan başlamış oluyor; sadece henüz sizin mahallenize varmamış oluyor</Text><BeginOffset>335</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>347</BeginOffset><EndOffset>357</EndOffset></Span></Conn>
    <Arg1><Span><Text>deprem çoktan başlamış oluyor</Text><BeginOffset>358</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Telefonunuz çaldığında</Text><BeginOffset>335</BeginOffset><EndOffset>357</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>389</BeginOffset><EndOffset>395</EndOffset></Span></Conn>
    <Arg1><Span><Text>deprem çoktan başlamış oluyor</Text><BeginOffset>358</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>henüz sizin mahallenize varmamış oluyor</Text><BeginOffset>396</BeginOffset><EndOffset>435</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Telefonunuz çaldığında deprem çoktan başlamış oluyor; sadece henüz sizin mahallenize varmamış oluyor</Text><BeginOffset>335</BeginOffset><EndOffset>435</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün marifet, haberi sarsıntının kendisinden daha hızlı taşımakta</Text><BeginOffset>437</BeginOffset><EndOffset>503</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bütün marifet, haberi sarsıntının kendisinden daha hızlı taşımakta</Text><BeginOffset>437</BeginOffset><EndOffset>503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fay kırıldığı zaman çevreye farklı türde dalgalar yayılır</Text><BeginOffset>505</BeginOffset><EndOffset>566</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>523</BeginOffset><EndOffset>528</EndOffset></Span></Conn>
    <Arg1><Span><Text>çevreye farklı türde dalgalar yayılır</Text><BeginOffset>529</BeginOffset><EndOffset>566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir fay kırıldığı</Text><BeginOffset>505</BeginOffset><EndOffset>522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir fay kırıldığı zaman çevreye farklı türde dalgalar yayılır</Text><BeginOffset>505</BeginOffset><EndOffset>566</EndOffset></Span></Arg1>
    <Arg2><Span><Text>P dalgası adı verilen ilki, kayaların içinde saniyede altı kilometre kadar yol alır ama genellikle hafif bir tıkırtıdan fazlasına neden olmaz. Binaları yıkan S dalgaları ile yüzey dalgaları ise neredeyse yarı hızla arkadan gelir</Text><BeginOffset>568</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>652</BeginOffset><EndOffset>655</EndOffset></Span></Conn>
    <Arg1><Span><Text>P dalgası adı verilen ilki, kayaların içinde saniyede altı kilometre kadar yol alır</Text><BeginOffset>568</BeginOffset><EndOffset>651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>genellikle hafif bir tıkırtıdan fazlasına neden olmaz</Text><BeginOffset>656</BeginOffset><EndOffset>709</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>758</BeginOffset><EndOffset>761</EndOffset></Span></Conn>
    <Arg1><Span><Text>P dalgası adı verilen ilki, kayaların içinde saniyede altı kilometre kadar yol alır ama genellikle hafif bir tıkırtıdan fazlasına neden olmaz</Text><BeginOffset>568</BeginOffset><EndOffset>709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Binaları yıkan S dalgaları ile yüzey dalgaları</Text><BeginOffset>711</BeginOffset><EndOffset>757</EndOffset></Span><Span><Text>neredeyse yarı hızla arkadan gelir</Text><BeginOffset>762</BeginOffset><EndOffset>796</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>P dalgası adı verilen ilki, kayaların içinde saniyede altı kilometre kadar yol alır ama genellikle hafif bir tıkırtıdan fazlasına neden olmaz. Binaları yıkan S dalgaları ile yüzey dalgaları ise neredeyse yarı hızla arkadan gelir</Text><BeginOffset>568</BeginOffset><EndOffset>796</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimşek gök gürültüsünü haber verdiği gibi öndeki zararsız dalga da arkadakini haber verir</Text><BeginOffset>798</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>835</BeginOffset><EndOffset>839</EndOffset></Span></Conn>
    <Arg1><Span><Text>öndeki zararsız dalga da arkadakini haber verir</Text><BeginOffset>840</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimşek gök gürültüsünü haber verdiği</Text><BeginOffset>798</BeginOffset><EndOffset>834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimşek gök gürültüsünü haber verdiği gibi öndeki zararsız dalga da arkadakini haber verir</Text><BeginOffset>798</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fayın yakınına yerleştirilen algılayıcılar bu ilk titreşimi yakalar yakalamaz merkeze bildirir</Text><BeginOffset>889</BeginOffset><EndOffset>983</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>yakalar yakalamaz</Text><BeginOffset>949</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>merkeze bildirir</Text><BeginOffset>967</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu ilk titreşimi yakalar yakalamaz</Text><BeginOffset>932</BeginOffset><EndOffset>966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Fayın yakınına yerleştirilen algılayıcılar bu ilk titreşimi yakalar yakalamaz merkeze bildirir</Text><BeginOffset>889</BeginOffset><EndOffset>983</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bilgisayarlar birkaç istasyonun kaydını karşılaştırarak depremin yerini ve büyüklüğünü kestirir</Text><BeginOffset>985</BeginOffset><EndOffset>1080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>karşılaştırarak</Text><BeginOffset>1025</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>depremin yerini ve büyüklüğünü kestirir</Text><BeginOffset>1041</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birkaç istasyonun kaydını karşılaştırarak</Text><BeginOffset>999</BeginOffset><EndOffset>1040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bilgisayarlar birkaç istasyonun kaydını karşılaştırarak depremin yerini ve büyüklüğünü kestirir</Text><BeginOffset>985</BeginOffset><EndOffset>1080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uyarı kablolarda ışık hızına yakın bir hızla ilerlediği için yarışı rahatça kazanır</Text><BeginOffset>1082</BeginOffset><EndOffset>1165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1138</BeginOffset><EndOffset>1142</EndOffset></Span></Conn>
    <Arg1><Span><Text>yarışı rahatça kazanır</Text><BeginOffset>1143</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kablolarda ışık hızına yakın bir hızla ilerlediği</Text><BeginOffset>1088</BeginOffset><EndOffset>1137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Uyarı kablolarda ışık hızına yakın bir hızla ilerlediği için yarışı rahatça kazanır</Text><BeginOffset>1082</BeginOffset><EndOffset>1165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böyle bir ağı kurmak pahalı bir iş</Text><BeginOffset>1167</BeginOffset><EndOffset>1201</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Böyle bir ağı kurmak pahalı bir iş</Text><BeginOffset>1167</BeginOffset><EndOffset>1201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzlerce hassas cihazın dağ başlarına, hatta deniz tabanına yerleştirilmesi ve yıllarca kesintisiz çalıştırılması gerekiyor</Text><BeginOffset>1203</BeginOffset><EndOffset>1326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1279</BeginOffset><EndOffset>1281</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüzlerce hassas cihazın dağ başlarına, hatta deniz tabanına yerleştirilmesi</Text><BeginOffset>1203</BeginOffset><EndOffset>1278</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllarca kesintisiz çalıştırılması</Text><BeginOffset>1282</BeginOffset><EndOffset>1316</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte</Text><BeginOffset>1328</BeginOffset><EndOffset>1332</EndOffset></Span></Conn>
    <Arg1><Span><Text>Böyle bir ağı kurmak pahalı bir iş. Yüzlerce hassas cihazın dağ başlarına, hatta deniz tabanına yerleştirilmesi ve yıllarca kesintisiz çalıştırılması gerekiyor</Text><BeginOffset>1167</BeginOffset><EndOffset>1326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cep telefonları bu noktada devreye giriyor</Text><BeginOffset>1333</BeginOffset><EndOffset>1375</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte cep telefonları bu noktada devreye giriyor</Text><BeginOffset>1328</BeginOffset><EndOffset>1375</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her akıllı telefonda, cihazı yan çevirdiğinizde ekranı döndüren minik bir ivmeölçer bulunur</Text><BeginOffset>1377</BeginOffset><EndOffset>1468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çevirdiğinizde</Text><BeginOffset>1410</BeginOffset><EndOffset>1424</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekranı döndüren minik bir ivmeölçer bulunur</Text><BeginOffset>1425</BeginOffset><EndOffset>1468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her akıllı telefonda, cihazı yan çevirdiğinizde</Text><BeginOffset>1377</BeginOffset><EndOffset>1424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Her akıllı telefonda, cihazı yan çevirdiğinizde ekranı döndüren minik bir ivmeölçer bulunur</Text><BeginOffset>1377</BeginOffset><EndOffset>1468</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu parça bilimsel bir aletin yanında oyuncak sayılır</Text><BeginOffset>1470</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bu parça bilimsel bir aletin yanında oyuncak sayılır</Text><BeginOffset>1470</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tek başına, yoldan geçen bir kamyonu depremden ayıramaz</Text><BeginOffset>1524</BeginOffset><EndOffset>1579</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Fakat</Text><BeginOffset>1581</BeginOffset><EndOffset>1586</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tek başına, yoldan geçen bir kamyonu depremden ayıramaz</Text><BeginOffset>1524</BeginOffset><EndOffset>1579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynı ilçede şarjda duran üç bin telefon aynı saniyede titrerse bunun başka bir açıklaması olamaz</Text><BeginOffset>1587</BeginOffset><EndOffset>1683</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>titrerse</Text><BeginOffset>1641</BeginOffset><EndOffset>1649</EndOffset></Span></Conn>
    <Arg1><Span><Text>bunun başka bir açıklaması olamaz</Text><BeginOffset>1650</BeginOffset><EndOffset>1683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fakat aynı ilçede şarjda duran üç bin telefon aynı saniyede titrerse</Text><BeginOffset>1581</BeginOffset><EndOffset>1649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Kısacası</Text><BeginOffset>1685</BeginOffset><EndOffset>1693</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu parça bilimsel bir aletin yanında oyuncak sayılır. Tek başına, yoldan geçen bir kamyonu depremden ayıramaz. Fakat aynı ilçede şarjda duran üç bin telefon aynı saniyede titrerse bunun başka bir açıklaması olamaz</Text><BeginOffset>1470</BeginOffset><EndOffset>1683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sistem, kalitedeki eksiğini kalabalıkla kapatıyor</Text><BeginOffset>1694</BeginOffset><EndOffset>1743</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kısacası sistem, kalitedeki eksiğini kalabalıkla kapatıyor</Text><BeginOffset>1685</BeginOffset><EndOffset>1743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki birkaç saniye ne işe yarar</Text><BeginOffset>1745</BeginOffset><EndOffset>1776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1764</BeginOffset><EndOffset>1766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir insan için kısa olan bu süre, bir makine için fazlasıyla uzundur</Text><BeginOffset>1778</BeginOffset><EndOffset>1846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki birkaç saniye ne işe yarar</Text><BeginOffset>1745</BeginOffset><EndOffset>1776</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>1848</BeginOffset><EndOffset>1855</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir insan için kısa olan bu süre, bir makine için fazlasıyla uzundur</Text><BeginOffset>1778</BeginOffset><EndOffset>1846</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hızlı trenler frene basabilir, doğal gaz vanaları kendiliğinden kapanabilir</Text><BeginOffset>1856</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Örneğin hızlı trenler frene basabilir</Text><BeginOffset>1848</BeginOffset><EndOffset>1885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>doğal gaz vanaları kendiliğinden kapanabilir</Text><BeginOffset>1887</BeginOffset><EndOffset>1931</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Örneğin hızlı trenler frene basabilir, doğal gaz vanaları kendiliğinden kapanabilir</Text><BeginOffset>1848</BeginOffset><EndOffset>1931</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asansörler en yakın katta durup kapılarını açabilir</Text><BeginOffset>1933</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>durup</Text><BeginOffset>1959</BeginOffset><EndOffset>1964</EndOffset></Span></Conn>
    <Arg1><Span><Text>kapılarını açabilir</Text><BeginOffset>1965</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>en yakın katta durup</Text><BeginOffset>1944</BeginOffset><EndOffset>1964</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Asansörler en yakın katta durup kapılarını açabilir</Text><BeginOffset>1933</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ameliyattaki cerrah neşterini çeker, çatıdaki işçi kenardan uzaklaşır</Text><BeginOffset>1986</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ameliyattaki cerrah neşterini çeker</Text><BeginOffset>1986</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çatıdaki işçi kenardan uzaklaşır</Text><BeginOffset>2023</BeginOffset><EndOffset>2055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2080</BeginOffset><EndOffset>2082</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ameliyattaki cerrah neşterini çeker, çatıdaki işçi kenardan uzaklaşır</Text><BeginOffset>1986</BeginOffset><EndOffset>2055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizin yapmanız gereken</Text><BeginOffset>2057</BeginOffset><EndOffset>2079</EndOffset></Span><Span><Text>sağlam bir masanın yanına çökmek ve başınızı koruyarak tutunmak</Text><BeginOffset>2083</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2116</BeginOffset><EndOffset>2118</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sizin yapmanız gereken de sağlam bir masanın yanına çökmek</Text><BeginOffset>2057</BeginOffset><EndOffset>2115</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başınızı koruyarak tutunmak</Text><BeginOffset>2119</BeginOffset><EndOffset>2146</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>koruyarak</Text><BeginOffset>2128</BeginOffset><EndOffset>2137</EndOffset></Span></Conn>
    <Arg1><Span><Text>tutunmak</Text><BeginOffset>2138</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve başınızı koruyarak</Text><BeginOffset>2116</BeginOffset><EndOffset>2137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Sizin yapmanız gereken de sağlam bir masanın yanına çökmek ve başınızı koruyarak tutunmak</Text><BeginOffset>2057</BeginOffset><EndOffset>2146</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merdivenlere koşmayın</Text><BeginOffset>2148</BeginOffset><EndOffset>2169</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2171</BeginOffset><EndOffset>2176</EndOffset></Span></Conn>
    <Arg1><Span><Text>Merdivenlere koşmayın</Text><BeginOffset>2148</BeginOffset><EndOffset>2169</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yaralanmaların önemli bir bölümü insanlar kaçmaya çalışırken meydana geliyor</Text><BeginOffset>2177</BeginOffset><EndOffset>2253</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çalışırken</Text><BeginOffset>2227</BeginOffset><EndOffset>2237</EndOffset></Span></Conn>
    <Arg1><Span><Text>meydana geliyor</Text><BeginOffset>2238</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>insanlar kaçmaya çalışırken</Text><BeginOffset>2210</BeginOffset><EndOffset>2237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Bir insan için kısa olan bu süre, bir makine için fazlasıyla uzundur. Örneğin hızlı trenler frene basabilir, doğal gaz vanaları kendiliğinden kapanabilir. Asansörler en yakın katta durup kapılarını açabilir. Ameliyattaki cerrah neşterini çeker, çatıdaki işçi kenardan uzaklaşır. Sizin yapmanız gereken de sağlam bir masanın yanına çökmek ve başınızı koruyarak tutunmak. Merdivenlere koşmayın, çünkü yaralanmaların önemli bir bölümü insanlar kaçmaya çalışırken meydana geliyor</Text><BeginOffset>1778</BeginOffset><EndOffset>2253</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntemin aşılması güç bir kusuru var</Text><BeginOffset>2255</BeginOffset><EndOffset>2291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yöntemin aşılması güç bir kusuru var</Text><BeginOffset>2255</BeginOffset><EndOffset>2291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merkez üssüne yaklaştıkça kazanılan süre kısalıyor</Text><BeginOffset>2293</BeginOffset><EndOffset>2343</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaklaştıkça</Text><BeginOffset>2307</BeginOffset><EndOffset>2318</EndOffset></Span></Conn>
    <Arg1><Span><Text>kazanılan süre kısalıyor</Text><BeginOffset>2319</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Merkez üssüne yaklaştıkça</Text><BeginOffset>2293</BeginOffset><EndOffset>2318</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Merkez üssüne yaklaştıkça kazanılan süre kısalıyor</Text><BeginOffset>2293</BeginOffset><EndOffset>2343</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz kilometre uzaktaki bir kent yirmi saniyeye yakın zaman bulurken fayın tam üstündeki kasabaya mesaj sarsıntıdan sonra ulaşıyor</Text><BeginOffset>2345</BeginOffset><EndOffset>2474</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>bulurken</Text><BeginOffset>2404</BeginOffset><EndOffset>2412</EndOffset></Span></Conn>
    <Arg1><Span><Text>fayın tam üstündeki kasabaya mesaj sarsıntıdan sonra ulaşıyor</Text><BeginOffset>2413</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüz kilometre uzaktaki bir kent yirmi saniyeye yakın zaman bulurken</Text><BeginOffset>2345</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="ALTLEX">
    <Conn><Span><Text>Bu</Text><BeginOffset>2476</BeginOffset><EndOffset>2478</EndOffset></Span><Span><Text>demek</Text><BeginOffset>2539</BeginOffset><EndOffset>2544</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yüz kilometre uzaktaki bir kent yirmi saniyeye yakın zaman bulurken fayın tam üstündeki kasabaya mesaj sarsıntıdan sonra ulaşıyor</Text><BeginOffset>2345</BeginOffset><EndOffset>2474</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, uyarıya en çok ihtiyacı olanların ondan en az yararlanması demek</Text><BeginOffset>2476</BeginOffset><EndOffset>2544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>Bir diğer sorun</Text><BeginOffset>2546</BeginOffset><EndOffset>2561</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yöntemin aşılması güç bir kusuru var. Merkez üssüne yaklaştıkça kazanılan süre kısalıyor. Yüz kilometre uzaktaki bir kent yirmi saniyeye yakın zaman bulurken fayın tam üstündeki kasabaya mesaj sarsıntıdan sonra ulaşıyor. Bu, uyarıya en çok ihtiyacı olanların ondan en az yararlanması demek</Text><BeginOffset>2255</BeginOffset><EndOffset>2544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyük bir depremin ilk anlarda küçük bir depreme çok benzemesi</Text><BeginOffset>2563</BeginOffset><EndOffset>2625</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Bir diğer sorun, büyük bir depremin ilk anlarda küçük bir depreme çok benzemesi</Text><BeginOffset>2546</BeginOffset><EndOffset>2625</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazılım emin olmak için beklerse değerli saniyeleri harcıyor. Acele ederse de milyonlarca insanı gece yarısı boş yere ayağa kaldırıyor</Text><BeginOffset>2627</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2646</BeginOffset><EndOffset>2650</EndOffset></Span></Conn>
    <Arg1><Span><Text>beklerse</Text><BeginOffset>2651</BeginOffset><EndOffset>2659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emin olmak</Text><BeginOffset>2635</BeginOffset><EndOffset>2645</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>beklerse</Text><BeginOffset>2651</BeginOffset><EndOffset>2659</EndOffset></Span></Conn>
    <Arg1><Span><Text>değerli saniyeleri harcıyor</Text><BeginOffset>2660</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>emin olmak için beklerse</Text><BeginOffset>2635</BeginOffset><EndOffset>2659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Yazılım emin olmak için beklerse değerli saniyeleri harcıyor</Text><BeginOffset>2627</BeginOffset><EndOffset>2687</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele ederse de milyonlarca insanı gece yarısı boş yere ayağa kaldırıyor</Text><BeginOffset>2689</BeginOffset><EndOffset>2761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>ederse de</Text><BeginOffset>2695</BeginOffset><EndOffset>2704</EndOffset></Span></Conn>
    <Arg1><Span><Text>milyonlarca insanı gece yarısı boş yere ayağa kaldırıyor</Text><BeginOffset>2705</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Acele ederse</Text><BeginOffset>2689</BeginOffset><EndOffset>2701</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Acele ederse de milyonlarca insanı gece yarısı boş yere ayağa kaldırıyor</Text><BeginOffset>2689</BeginOffset><EndOffset>2761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üst üste birkaç yanlış alarm yaşayanların bildirimi kapattığı biliniyor</Text><BeginOffset>2763</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Üst üste birkaç yanlış alarm yaşayanların bildirimi kapattığı biliniyor</Text><BeginOffset>2763</BeginOffset><EndOffset>2834</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Araştırmacılar şimdi şehirlerin altında zaten döşeli duran internet kablolarını algılayıcı olarak kullanmayı deniyor</Text><BeginOffset>2836</BeginOffset><EndOffset>2952</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Araştırmacılar şimdi şehirlerin altında zaten döşeli duran internet kablolarını algılayıcı olarak kullanmayı deniyor</Text><BeginOffset>2836</BeginOffset><EndOffset>2952</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yer kıpırdayınca cam lif saç telinden çok daha küçük bir ölçüde geriliyor ve içinden geçen ışığın yansıması değişiyor</Text><BeginOffset>2954</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>kıpırdayınca</Text><BeginOffset>2958</BeginOffset><EndOffset>2970</EndOffset></Span></Conn>
    <Arg1><Span><Text>cam lif saç telinden çok daha küçük bir ölçüde geriliyor ve içinden geçen ışığın yansıması değişiyor</Text><BeginOffset>2971</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yer kıpırdayınca</Text><BeginOffset>2954</BeginOffset><EndOffset>2970</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3028</BeginOffset><EndOffset>3030</EndOffset></Span></Conn>
    <Arg1><Span><Text>cam lif saç telinden çok daha küçük bir ölçüde geriliyor</Text><BeginOffset>2971</BeginOffset><EndOffset>3027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içinden geçen ışığın yansıması değişiyor</Text><BeginOffset>3031</BeginOffset><EndOffset>3071</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>3073</BeginOffset><EndOffset>3080</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yer kıpırdayınca cam lif saç telinden çok daha küçük bir ölçüde geriliyor ve içinden geçen ışığın yansıması değişiyor</Text><BeginOffset>2954</BeginOffset><EndOffset>3071</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elli kilometrelik sıradan bir hat, yan yana dizilmiş binlerce ölçüm istasyonuna dönüşüyor</Text><BeginOffset>3081</BeginOffset><EndOffset>3170</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Böylece elli kilometrelik sıradan bir hat, yan yana dizilmiş binlerce ölçüm istasyonuna dönüşüyor</Text><BeginOffset>3073</BeginOffset><EndOffset>3170</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yöntem özellikle denizin altından geçen faylar için umut verici</Text><BeginOffset>3172</BeginOffset><EndOffset>3235</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>Yöntem özellikle denizin altından geçen faylar için umut verici</Text><BeginOffset>3172</BeginOffset><EndOffset>3235</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk denemelerde kablolar depremlerin yanı sıra gemileri, fırtınaları ve balina seslerini de kaydetti</Text><BeginOffset>3237</BeginOffset><EndOffset>3337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yine de</Text><BeginOffset>3339</BeginOffset><EndOffset>3346</EndOffset></Span></Conn>
    <Arg1><Span><Text>Araştırmacılar şimdi şehirlerin altında zaten döşeli duran internet kablolarını algılayıcı olarak kullanmayı deniyor. Yer kıpırdayınca cam lif saç telinden çok daha küçük bir ölçüde geriliyor ve içinden geçen ışığın yansıması değişiyor. Böylece elli kilometrelik sıradan bir hat, yan yana dizilmiş binlerce ölçüm istasyonuna dönüşüyor. Yöntem özellikle denizin altından geçen faylar için umut verici. İlk denemelerde kablolar depremlerin yanı sıra gemileri, fırtınaları ve balina seslerini de kaydetti</Text><BeginOffset>2836</BeginOffset><EndOffset>3337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbir yazılım çürük bir kolonu ayakta tutamaz</Text><BeginOffset>3347</BeginOffset><EndOffset>3393</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Yine de hiçbir yazılım çürük bir kolonu ayakta tutamaz</Text><BeginOffset>3339</BeginOffset><EndOffset>3393</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Erken uyarı, bina sağlam olduğu sürece anlam taşıyan bir ek önlemdir</Text><BeginOffset>3395</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sürece</Text><BeginOffset>3427</BeginOffset><EndOffset>3433</EndOffset></Span></Conn>
    <Arg1><Span><Text>anlam taşıyan bir ek önlemdir</Text><BeginOffset>3434</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bina sağlam olduğu</Text><BeginOffset>3408</BeginOffset><EndOffset>3426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Erken uyarı, bina sağlam olduğu sürece anlam taşıyan bir ek önlemdir</Text><BeginOffset>3395</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam telefonunuzun güvenlik ayarlarına girip uyarıların açık olduğundan emin olun</Text><BeginOffset>3465</BeginOffset><EndOffset>3550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>girip</Text><BeginOffset>3508</BeginOffset><EndOffset>3513</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyarıların açık olduğundan emin olun</Text><BeginOffset>3514</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu akşam telefonunuzun güvenlik ayarlarına girip</Text><BeginOffset>3465</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra da</Text><BeginOffset>3552</BeginOffset><EndOffset>3560</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu akşam telefonunuzun güvenlik ayarlarına girip uyarıların açık olduğundan emin olun</Text><BeginOffset>3465</BeginOffset><EndOffset>3550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ailece küçük bir tatbikat yapın</Text><BeginOffset>3561</BeginOffset><EndOffset>3592</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Sonra da ailece küçük bir tatbikat yapın</Text><BeginOffset>3552</BeginOffset><EndOffset>3592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ses gerçekten çaldığında düşünmeye vaktiniz olmayacak</Text><BeginOffset>3594</BeginOffset><EndOffset>3649</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çaldığında</Text><BeginOffset>3610</BeginOffset><EndOffset>3620</EndOffset></Span></Conn>
    <Arg1><Span><Text>düşünmeye vaktiniz olmayacak</Text><BeginOffset>3621</BeginOffset><EndOffset>3649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O ses gerçekten çaldığında</Text><BeginOffset>3594</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bu akşam telefonunuzun güvenlik ayarlarına girip uyarıların açık olduğundan emin olun. Sonra da ailece küçük bir tatbikat yapın. O ses gerçekten çaldığında düşünmeye vaktiniz olmayacak</Text><BeginOffset>3465</BeginOffset><EndOffset>3649</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evdeki yaşlıların telefonlarını unutmayın</Text><BeginOffset>3651</BeginOffset><EndOffset>3692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Evdeki yaşlıların telefonlarını unutmayın</Text><BeginOffset>3651</BeginOffset><EndOffset>3692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski modellerin birçoğunda bu özellik kapalı geliyor</Text><BeginOffset>3694</BeginOffset><EndOffset>3746</EndOffset></Span></Arg2>
  </Relation>
</Document>
