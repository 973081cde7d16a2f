<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İmtihanı kazandığımı bildiren sarı zarf köye, harmanın en civcivli gününde, orman bekçisinin heybesinde geldi</Text><BeginOffset>15</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde benden başka okuma bilen olmadığı için kendi müjdemi kendim okudum</Text><BeginOffset>126</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>165</BeginOffset><EndOffset>169</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi müjdemi kendim okudum</Text><BeginOffset>170</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde benden başka okuma bilen olmadığı</Text><BeginOffset>126</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İmtihanı kazandığımı bildiren sarı zarf köye, harmanın en civcivli gününde, orman bekçisinin heybesinde geldi. Evde benden başka okuma bilen olmadığı için kendi müjdemi kendim okudum</Text><BeginOffset>15</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu</Text><BeginOffset>199</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>284</BeginOffset><EndOffset>287</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu</Text><BeginOffset>199</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam</Text><BeginOffset>278</BeginOffset><EndOffset>283</EndOffset></Span><Span><Text>onun yanında fikir beyan edecek yaşa kırkında bile gelmemişti</Text><BeginOffset>288</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu. Babam ise onun yanında fikir beyan edecek yaşa kırkında bile gelmemişti</Text><BeginOffset>199</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesele üç hafta sürüncemede kaldı</Text><BeginOffset>351</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>386</BeginOffset><EndOffset>393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesele üç hafta sürüncemede kaldı</Text><BeginOffset>351</BeginOffset><EndOffset>384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem, gelinliğinden kalan tek bileziği bozdurmak suretiyle tartışmayı bitirdi</Text><BeginOffset>394</BeginOffset><EndOffset>472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>suretiyle</Text><BeginOffset>444</BeginOffset><EndOffset>453</EndOffset></Span></Conn>
    <Arg1><Span><Text>tartışmayı bitirdi</Text><BeginOffset>454</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelinliğinden kalan tek bileziği bozdurmak</Text><BeginOffset>401</BeginOffset><EndOffset>443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda annem, gelinliğinden kalan tek bileziği bozdurmak suretiyle tartışmayı bitirdi</Text><BeginOffset>386</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zarftan çıkan listedeki iki gecelik, bir havlu ve tahta bavul o parayla alındı</Text><BeginOffset>474</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Zarftan çıkan listedeki iki gecelik, bir havlu ve tahta bavul o parayla alındı</Text><BeginOffset>474</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden onu listeden çıkardık</Text><BeginOffset>554</BeginOffset><EndOffset>619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bilemediğimizden</Text><BeginOffset>581</BeginOffset><EndOffset>597</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu listeden çıkardık</Text><BeginOffset>598</BeginOffset><EndOffset>619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden</Text><BeginOffset>554</BeginOffset><EndOffset>597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden onu listeden çıkardık</Text><BeginOffset>554</BeginOffset><EndOffset>619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız İlköğretmen Okulu, şehrin dışında, kavaklarla çevrili üç sarı binadan ibaretti</Text><BeginOffset>621</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kız İlköğretmen Okulu, şehrin dışında, kavaklarla çevrili üç sarı binadan ibaretti</Text><BeginOffset>621</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan girer girmez saçlarımızı kulak hizasından kestiler, ardından her birimize bir numara verdiler</Text><BeginOffset>705</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>girer girmez</Text><BeginOffset>713</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçlarımızı kulak hizasından kestiler</Text><BeginOffset>726</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan girer girmez</Text><BeginOffset>705</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>765</BeginOffset><EndOffset>773</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçlarımızı kulak hizasından kestiler</Text><BeginOffset>726</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birimize bir numara verdiler</Text><BeginOffset>774</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ardından her birimize bir numara verdiler</Text><BeginOffset>765</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben 412 oldum</Text><BeginOffset>808</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben 412 oldum</Text><BeginOffset>808</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yıl boyunca çorabımın koncunda, yastığımın kılıfında, yemekhanedeki bardağımın dibinde bu rakam yazılı durdu</Text><BeginOffset>823</BeginOffset><EndOffset>936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Altı yıl boyunca çorabımın koncunda, yastığımın kılıfında, yemekhanedeki bardağımın dibinde bu rakam yazılı durdu</Text><BeginOffset>823</BeginOffset><EndOffset>936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>938</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>986</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>995</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken</Text><BeginOffset>938</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1027</BeginOffset><EndOffset>1031</EndOffset></Span></Conn>
    <Arg1><Span><Text>duraklarım</Text><BeginOffset>1032</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeride bana ait bir şey varmış</Text><BeginOffset>995</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>938</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatakhanede kırk kişiydik</Text><BeginOffset>1044</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yatakhanede kırk kişiydik</Text><BeginOffset>1044</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıklar söndükten sonra bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1071</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1089</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1095</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıklar söndükten</Text><BeginOffset>1071</BeginOffset><EndOffset>1088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>bir köşeden ince bir burun çekme sesi başlar</Text><BeginOffset>1095</BeginOffset><EndOffset>1139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ranzadan ranzaya yayılırdı</Text><BeginOffset>1141</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Işıklar söndükten sonra bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1071</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahleyin kimse kimsenin gözüne bakmazdı</Text><BeginOffset>1169</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabahleyin kimse kimsenin gözüne bakmazdı</Text><BeginOffset>1169</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdiremiz Mediha Hanım, Cumhuriyet'in ilk muallimlerinden, baston yutmuş gibi yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1212</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1285</BeginOffset><EndOffset>1289</EndOffset></Span></Conn>
    <Arg1><Span><Text>yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1290</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cumhuriyet'in ilk muallimlerinden, baston yutmuş</Text><BeginOffset>1236</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müdiremiz Mediha Hanım, Cumhuriyet'in ilk muallimlerinden, baston yutmuş gibi yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1212</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim çoktan unuttuğumuz, daha doğrusu hiç öğrenmediğimiz bir Türkçeyle konuşurdu</Text><BeginOffset>1324</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim çoktan unuttuğumuz, daha doğrusu hiç öğrenmediğimiz bir Türkçeyle konuşurdu</Text><BeginOffset>1324</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazartesi nutukları hep aynı cümleyle biterdi</Text><BeginOffset>1407</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Pazartesi nutukları hep aynı cümleyle biterdi</Text><BeginOffset>1407</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu millet sizi kendi lokmasından keserek okutuyor, binaenaleyh hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1455</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>keserek</Text><BeginOffset>1488</BeginOffset><EndOffset>1495</EndOffset></Span></Conn>
    <Arg1><Span><Text>okutuyor</Text><BeginOffset>1496</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi kendi lokmasından keserek</Text><BeginOffset>1465</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>binaenaleyh</Text><BeginOffset>1506</BeginOffset><EndOffset>1517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu millet sizi kendi lokmasından keserek okutuyor</Text><BeginOffset>1455</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1518</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>1554</BeginOffset><EndOffset>1563</EndOffset></Span></Conn>
    <Arg1><Span><Text>binaenaleyh hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1506</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>revire düşen pek olmazdı</Text><BeginOffset>1564</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Filhakika revire düşen pek olmazdı</Text><BeginOffset>1554</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateşimiz çıksa da saklar, derse girerdik</Text><BeginOffset>1590</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çıksa da</Text><BeginOffset>1599</BeginOffset><EndOffset>1607</EndOffset></Span></Conn>
    <Arg1><Span><Text>saklar, derse girerdik</Text><BeginOffset>1608</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateşimiz çıksa</Text><BeginOffset>1590</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>saklar</Text><BeginOffset>1608</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>derse girerdik</Text><BeginOffset>1616</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ateşimiz çıksa da saklar, derse girerdik</Text><BeginOffset>1590</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun güldüğünü gören yoktu</Text><BeginOffset>1632</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Onun güldüğünü gören yoktu</Text><BeginOffset>1632</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakkında bildiğimiz tek hususi şey, nişanlısının Kore'den dönmediği yolundaki bir rivayetti</Text><BeginOffset>1660</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hakkında bildiğimiz tek hususi şey, nişanlısının Kore'den dönmediği yolundaki bir rivayetti</Text><BeginOffset>1660</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Günümüz kampana sesleriyle dilimlenmişti</Text><BeginOffset>1753</BeginOffset><EndOffset>1793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Günümüz kampana sesleriyle dilimlenmişti</Text><BeginOffset>1753</BeginOffset><EndOffset>1793</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altıda kalkılır, yedide mütalaaya girilir, dokuzda yatılırdı</Text><BeginOffset>1795</BeginOffset><EndOffset>1855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Altıda kalkılır</Text><BeginOffset>1795</BeginOffset><EndOffset>1810</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yedide mütalaaya girilir</Text><BeginOffset>1812</BeginOffset><EndOffset>1836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>yedide mütalaaya girilir</Text><BeginOffset>1812</BeginOffset><EndOffset>1836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuzda yatılırdı</Text><BeginOffset>1838</BeginOffset><EndOffset>1855</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Günümüz kampana sesleriyle dilimlenmişti. Altıda kalkılır, yedide mütalaaya girilir, dokuzda yatılırdı</Text><BeginOffset>1753</BeginOffset><EndOffset>1855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mektuplarımız idareden açılmış olarak gelirdi, ki bunun bana bir zararı yoktu</Text><BeginOffset>1857</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>1904</BeginOffset><EndOffset>1906</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mektuplarımız idareden açılmış olarak gelirdi</Text><BeginOffset>1857</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun bana bir zararı yoktu</Text><BeginOffset>1907</BeginOffset><EndOffset>1934</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>ki bunun bana bir zararı yoktu</Text><BeginOffset>1904</BeginOffset><EndOffset>1934</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim evde mektup yazabilecek tek kişi bendim</Text><BeginOffset>1936</BeginOffset><EndOffset>1981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bizim evde mektup yazabilecek tek kişi bendim</Text><BeginOffset>1936</BeginOffset><EndOffset>1981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasım sonunda kaçmaya karar verdim</Text><BeginOffset>1983</BeginOffset><EndOffset>2017</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasım sonunda kaçmaya karar verdim</Text><BeginOffset>1983</BeginOffset><EndOffset>2017</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belli bir sebebi yoktu</Text><BeginOffset>2019</BeginOffset><EndOffset>2041</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Belli bir sebebi yoktu</Text><BeginOffset>2019</BeginOffset><EndOffset>2041</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yememiştim, aç da değildim</Text><BeginOffset>2043</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2064</BeginOffset><EndOffset>2066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dayak yememiştim</Text><BeginOffset>2043</BeginOffset><EndOffset>2059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aç</Text><BeginOffset>2061</BeginOffset><EndOffset>2063</EndOffset></Span><Span><Text>değildim</Text><BeginOffset>2067</BeginOffset><EndOffset>2075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>2077</BeginOffset><EndOffset>2083</EndOffset></Span></Conn>
    <Arg1><Span><Text>aç da değildim</Text><BeginOffset>2061</BeginOffset><EndOffset>2075</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ömrümde ilk defa günde üç öğün sofraya oturuyordum</Text><BeginOffset>2085</BeginOffset><EndOffset>2135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnızca</Text><BeginOffset>2137</BeginOffset><EndOffset>2145</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belli bir sebebi yoktu. Dayak yememiştim, aç da değildim. Aksine, ömrümde ilk defa günde üç öğün sofraya oturuyordum</Text><BeginOffset>2019</BeginOffset><EndOffset>2135</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir akşam mütalaada annemin yüzünü gözümün önüne getirememiştim</Text><BeginOffset>2147</BeginOffset><EndOffset>2210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yalnızca, bir akşam mütalaada annemin yüzünü gözümün önüne getirememiştim</Text><BeginOffset>2137</BeginOffset><EndOffset>2210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah ortalık ağarmadan çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>2212</BeginOffset><EndOffset>2304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ağarmadan</Text><BeginOffset>2233</BeginOffset><EndOffset>2242</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>2243</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah ortalık ağarmadan</Text><BeginOffset>2212</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>atlayıp</Text><BeginOffset>2272</BeginOffset><EndOffset>2279</EndOffset></Span></Conn>
    <Arg1><Span><Text>istasyonun yolunu tuttum</Text><BeginOffset>2280</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamaşırhanenin penceresinden atlayıp</Text><BeginOffset>2243</BeginOffset><EndOffset>2279</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah ortalık ağarmadan çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>2212</BeginOffset><EndOffset>2304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebimde on beş kuruşla iki dilim ekmek vardı</Text><BeginOffset>2306</BeginOffset><EndOffset>2350</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Cebimde on beş kuruşla iki dilim ekmek vardı</Text><BeginOffset>2306</BeginOffset><EndOffset>2350</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyümüzden tren geçmediğini hiç hesaba katmamıştım</Text><BeginOffset>2352</BeginOffset><EndOffset>2402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Köyümüzden tren geçmediğini hiç hesaba katmamıştım</Text><BeginOffset>2352</BeginOffset><EndOffset>2402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin öğleye kadar oturdum</Text><BeginOffset>2404</BeginOffset><EndOffset>2493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilmeksizin</Text><BeginOffset>2461</BeginOffset><EndOffset>2472</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğleye kadar oturdum</Text><BeginOffset>2473</BeginOffset><EndOffset>2493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin</Text><BeginOffset>2404</BeginOffset><EndOffset>2472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin öğleye kadar oturdum</Text><BeginOffset>2404</BeginOffset><EndOffset>2493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp da içeri Mediha Hanım girince öleceğimi sandım</Text><BeginOffset>2495</BeginOffset><EndOffset>2553</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>açılıp da</Text><BeginOffset>2500</BeginOffset><EndOffset>2509</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeri Mediha Hanım girince</Text><BeginOffset>2510</BeginOffset><EndOffset>2536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp</Text><BeginOffset>2495</BeginOffset><EndOffset>2506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>girince</Text><BeginOffset>2529</BeginOffset><EndOffset>2536</EndOffset></Span></Conn>
    <Arg1><Span><Text>öleceğimi sandım</Text><BeginOffset>2537</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp da içeri Mediha Hanım girince</Text><BeginOffset>2495</BeginOffset><EndOffset>2536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapı açılıp da içeri Mediha Hanım girince öleceğimi sandım</Text><BeginOffset>2495</BeginOffset><EndOffset>2553</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paltosunun etekleri dizine kadar çamur içindeydi</Text><BeginOffset>2555</BeginOffset><EndOffset>2603</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Paltosunun etekleri dizine kadar çamur içindeydi</Text><BeginOffset>2555</BeginOffset><EndOffset>2603</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bağırmadı; eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2605</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bağırmadı</Text><BeginOffset>2605</BeginOffset><EndOffset>2614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2616</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2638</BeginOffset><EndOffset>2640</EndOffset></Span></Conn>
    <Arg1><Span><Text>eldivenlerini çıkardı</Text><BeginOffset>2616</BeginOffset><EndOffset>2637</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanıma oturdu</Text><BeginOffset>2641</BeginOffset><EndOffset>2654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2616</BeginOffset><EndOffset>2654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına alçak bir sesle derdimi sordu</Text><BeginOffset>2656</BeginOffset><EndOffset>2758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>istemiyormuşçasına</Text><BeginOffset>2710</BeginOffset><EndOffset>2728</EndOffset></Span></Conn>
    <Arg1><Span><Text>alçak bir sesle derdimi sordu</Text><BeginOffset>2729</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına</Text><BeginOffset>2656</BeginOffset><EndOffset>2728</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction; Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2764</BeginOffset><EndOffset>2766</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına alçak bir sesle derdimi sordu</Text><BeginOffset>2656</BeginOffset><EndOffset>2758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2760</BeginOffset><EndOffset>2763</EndOffset></Span><Span><Text>anlattım</Text><BeginOffset>2767</BeginOffset><EndOffset>2775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ben de anlattım</Text><BeginOffset>2760</BeginOffset><EndOffset>2775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantasından küçük bir ayna çıkarıp yüzüme tuttu</Text><BeginOffset>2777</BeginOffset><EndOffset>2824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>2804</BeginOffset><EndOffset>2811</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüme tuttu</Text><BeginOffset>2812</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantasından küçük bir ayna çıkarıp</Text><BeginOffset>2777</BeginOffset><EndOffset>2811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çantasından küçük bir ayna çıkarıp yüzüme tuttu</Text><BeginOffset>2777</BeginOffset><EndOffset>2824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıt günü validenizi görmüştüm," dedi</Text><BeginOffset>2827</BeginOffset><EndOffset>2865</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kayıt günü validenizi görmüştüm," dedi</Text><BeginOffset>2827</BeginOffset><EndOffset>2865</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaşlar aynen bunlardır, çene biraz daha sivridir</Text><BeginOffset>2868</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kaşlar aynen bunlardır</Text><BeginOffset>2868</BeginOffset><EndOffset>2890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çene biraz daha sivridir</Text><BeginOffset>2892</BeginOffset><EndOffset>2916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kaşlar aynen bunlardır, çene biraz daha sivridir</Text><BeginOffset>2868</BeginOffset><EndOffset>2916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha unutursanız istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2918</BeginOffset><EndOffset>2971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>unutursanız</Text><BeginOffset>2927</BeginOffset><EndOffset>2938</EndOffset></Span></Conn>
    <Arg1><Span><Text>istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2939</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha unutursanız</Text><BeginOffset>2918</BeginOffset><EndOffset>2938</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kayıt günü validenizi görmüştüm," dedi. "Kaşlar aynen bunlardır, çene biraz daha sivridir. Bir daha unutursanız istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2827</BeginOffset><EndOffset>2971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okula yan yana, tek kelime konuşmadan döndük</Text><BeginOffset>2974</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>konuşmadan</Text><BeginOffset>3001</BeginOffset><EndOffset>3011</EndOffset></Span></Conn>
    <Arg1><Span><Text>döndük</Text><BeginOffset>3012</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okula yan yana, tek kelime konuşmadan</Text><BeginOffset>2974</BeginOffset><EndOffset>3011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okula yan yana, tek kelime konuşmadan döndük</Text><BeginOffset>2974</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu halde o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>3020</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>3077</BeginOffset><EndOffset>3082</EndOffset></Span></Conn>
    <Arg1><Span><Text>o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>3083</BeginOffset><EndOffset>3148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu</Text><BeginOffset>3020</BeginOffset><EndOffset>3076</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu halde o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>3020</BeginOffset><EndOffset>3148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kış bana mandolin çalmayı, çatalı sol elle tutmayı ve ağlayan birinin yanında susmayı öğrettiler</Text><BeginOffset>3150</BeginOffset><EndOffset>3248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O kış bana mandolin çalmayı, çatalı sol elle tutmayı ve ağlayan birinin yanında susmayı öğrettiler</Text><BeginOffset>3150</BeginOffset><EndOffset>3248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz tatilinde köye döndüğüm zaman annem beni şosenin başında bekliyordu</Text><BeginOffset>3250</BeginOffset><EndOffset>3321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3278</BeginOffset><EndOffset>3283</EndOffset></Span></Conn>
    <Arg1><Span><Text>annem beni şosenin başında bekliyordu</Text><BeginOffset>3284</BeginOffset><EndOffset>3321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz tatilinde köye döndüğüm</Text><BeginOffset>3250</BeginOffset><EndOffset>3277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaz tatilinde köye döndüğüm zaman annem beni şosenin başında bekliyordu</Text><BeginOffset>3250</BeginOffset><EndOffset>3321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzüne uzun uzun baktım</Text><BeginOffset>3323</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yüzüne uzun uzun baktım</Text><BeginOffset>3323</BeginOffset><EndOffset>3346</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdire Hanım yanılmıştı; annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3348</BeginOffset><EndOffset>3417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Müdire Hanım yanılmıştı</Text><BeginOffset>3348</BeginOffset><EndOffset>3371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3373</BeginOffset><EndOffset>3417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>3419</BeginOffset><EndOffset>3424</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müdire Hanım yanılmıştı; annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3348</BeginOffset><EndOffset>3417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıt günü beni okula babam götürmüştü</Text><BeginOffset>3425</BeginOffset><EndOffset>3463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zaten kayıt günü beni okula babam götürmüştü</Text><BeginOffset>3419</BeginOffset><EndOffset>3463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu o ana dek nasıl düşünemediğime hâlâ şaşarım</Text><BeginOffset>3465</BeginOffset><EndOffset>3513</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu o ana dek nasıl düşünemediğime hâlâ şaşarım</Text><BeginOffset>3465</BeginOffset><EndOffset>3513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dört yıl öğretmenlik ettim ve bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3515</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3547</BeginOffset><EndOffset>3549</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz dört yıl öğretmenlik ettim</Text><BeginOffset>3515</BeginOffset><EndOffset>3546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3550</BeginOffset><EndOffset>3593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yıl öğretmenlik ettim ve bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3515</BeginOffset><EndOffset>3593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumdan beri eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3595</BeginOffset><EndOffset>3661</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3613</BeginOffset><EndOffset>3617</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3618</BeginOffset><EndOffset>3661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumdan</Text><BeginOffset>3595</BeginOffset><EndOffset>3612</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3618</BeginOffset><EndOffset>3661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinde hâkim olanlar, doktor çıkanlar, torun sahibi olanlar var</Text><BeginOffset>3663</BeginOffset><EndOffset>3729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinde hâkim olanlar, doktor çıkanlar, torun sahibi olanlar var</Text><BeginOffset>3663</BeginOffset><EndOffset>3729</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu ne anlattığım dersleri hatırlıyor ne de verdiğim notları biliyor</Text><BeginOffset>3731</BeginOffset><EndOffset>3800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>3736</BeginOffset><EndOffset>3738</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>3770</BeginOffset><EndOffset>3775</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu</Text><BeginOffset>3731</BeginOffset><EndOffset>3735</EndOffset></Span><Span><Text>anlattığım dersleri hatırlıyor</Text><BeginOffset>3739</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>verdiğim notları biliyor</Text><BeginOffset>3776</BeginOffset><EndOffset>3800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3802</BeginOffset><EndOffset>3809</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu ne anlattığım dersleri hatırlıyor ne de verdiğim notları biliyor</Text><BeginOffset>3731</BeginOffset><EndOffset>3800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemen hepsi, masamın çekmecesinde duran, sırı dökülmüş o küçük aynayı soruyor</Text><BeginOffset>3810</BeginOffset><EndOffset>3887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Gene de hemen hepsi, masamın çekmecesinde duran, sırı dökülmüş o küçük aynayı soruyor</Text><BeginOffset>3802</BeginOffset><EndOffset>3887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç görmediğim ne çok annenin kaşını tarif etmişim</Text><BeginOffset>3889</BeginOffset><EndOffset>3939</EndOffset></Span></Arg2>
  </Relation>
</Document>
